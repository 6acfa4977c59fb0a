import Papa from 'papaparse';
import { Refusal } from '../refusal.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
/** Evened lines hold no carriage return, so parting at one leaves each line whole and still reads its quotes. */
const NO_DELIMITER = '\x1f';

function parse(text: string, delimiter: string, preview = 0) {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy', preview });
}

export function commonest<Value>(values: readonly Value[]): Value | undefined {
  return [...Map.groupBy(values, (value) => value)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}

/** The share of rows that a delimiter parts alike. The parser's own guess is thrown by a title above the header. */
export function evenness(text: string, delimiter: string): number {
  const rows = parse(text.slice(0, 200_000), delimiter, 60).data;
  const parted = rows.filter((row) => row.length > 1 && !row.some((cell) => /[\t;,]"[^\s,;]/.test(cell)));
  const width = commonest(parted.map((row) => row.length));
  const alike = parted.filter((row) => row.length === width);
  const share = (alike.length + (parted.length - alike.length) / 2) / Math.max(rows.length, 1);
  // A comma with a space after it is usually punctuation.
  const punctuation = delimiter !== '\t' && parted.every((row) => row.slice(1).every((cell) => /^ [^"]/.test(cell)));
  if (!punctuation) return share;
  return rows[0]!.length > 1 && rows[0]!.every((cell) => cell.length < 25) ? share * 0.6 : 0;
}

/** The rows of a delimited file, trimmed, with no empty ones. */
export function cellsOf(saved: string, name: string, delimiters = DELIMITERS): string[][] {
  const lines = saved.replace(/\r\n?/g, '\n');
  const declared = /^"?sep=(.)"?.*\n/i.exec(lines);
  const text = lines.slice(declared?.[0].length);
  const best = delimiters.map((one) => ({ one, share: evenness(text, one) })).sort((a, b) => b.share - a.share)[0]!;
  const delimiter = declared?.[1] ?? (best.share >= 0.4 ? best.one : NO_DELIMITER);
  // The parser sees a quote only at the very start of a cell.
  const tight = delimiter === ',' || delimiter === ';' ? tighten(text, delimiter) : text;
  const { data, errors } = parse(tight, delimiter);
  // Tab-separated files and plain lists are often written with no quoting, so that a quote is just a quote.
  if (errors.length > 0 && (delimiter === '\t' || errors[0]!.code === 'InvalidQuotes')) {
    if (delimiter === '\t' || delimiter === NO_DELIMITER)
      return trimmed(text.split('\n').map((row) => row.split(delimiter)));
  }
  if (errors.length > 0) {
    const line = tight.slice(0, errors[0]!.index).split('\n').length;
    throw new Refusal(`${name} is cut off or damaged: the quotation mark on line ${line} is not closed properly.`);
  }
  return trimmed(data);
}

function tighten(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  return text.replace(/"[^"]*"|([,;]) +(?="[^]?)/g, (match, mark?: string) => (mark === delimiter ? mark : match));
}

function trimmed(rows: string[][]): string[][] {
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}
