import { endsSentence, isTitleLike, joinBlocks, type Block, type Parts } from './block.ts';
import { linesOf, regroup, wrapWidth } from './lines.ts';

const LABEL = String.raw`[^\p{L}\p{N}\n"“]{0,8}(?:\d{1,3}[.)]\s+)?(?:doc|do[ck]umento?|документ)[.\s_-]{0,3}(?:#|no\.?|nr\.?|n[°º])?\s?(\d{1,6})(?![\p{L}\p{N}]|[.,]\d|['’]s)`;
const HEADING = new RegExp(`^${LABEL}([\\s:.,;)\\]|/=>*_~·•\\p{Pd}]*)(.*)`, 'iu');
const ANY_HEADING = new RegExp(`^${LABEL}`, 'imu');
const QUOTED = /^(?:["“„«「](.*?)["”“»」]|['‘](.*?)['’]|\((.*?)\)|\[(.*?)\])(?![\p{L}\p{N}])[\s:.*_\p{Pd}]*(.*)$/u;
const NEXT_PART = /^(?:part|section|step) +(?:\d+|[ivx]+)\b/i;

interface Section {
  line: string;
  /** What follows the number: a title, the text itself, or both. */
  rest: string;
  level: number | undefined;
  body: Block[];
}

/** Only the start is searched, so that a large corpus is not read twice. */
export function hasNumbered(blocks: readonly Block[]): boolean {
  let room = 100_000;
  for (const { text } of blocks) {
    if (ANY_HEADING.test(text.slice(0, room))) return true;
    if ((room -= text.length) <= 0) break;
  }
  return false;
}

/** Splits at "Doc 1" headings. Nothing is returned when the text only mentions a document. */
export function splitNumbered(blocks: readonly Block[]): Parts | undefined {
  const pieces = sectionsOf(blocks);
  const sections = pieces.filter((piece) => typeof piece !== 'string');
  const inline =
    sections.filter((section) => section.body.length === 0 || runsOn(section)).length > sections.length / 2;
  const read = new Map(sections.map((section) => [section, titleAndBody(section, inline)]));
  const written = [...read.values()].filter(({ body }) => body.length > 0);
  if (written.length === 0 || (sections.length === 1 && pieces.length > 2)) return undefined;

  const last = written.at(-1)!;
  const single = written.length > 1 && written.slice(0, -1).every(({ body }) => body.length === 1);
  const parts: Parts = { documents: [], leftOut: [] };
  for (const piece of pieces) {
    const found = typeof piece === 'string' ? undefined : read.get(piece)!;
    if (!found?.body.length) parts.leftOut.push(typeof piece === 'string' ? piece : piece.line);
    else {
      const after = single && found === last ? found.body.splice(1) : [];
      parts.documents.push({ title: found.title, text: joinBlocks(found.body) });
      for (const block of after) parts.leftOut.push(block.text);
    }
  }
  return parts;
}

/** The sections in order, and between them the text that belongs to none. */
function sectionsOf(blocks: readonly Block[]): (Section | string)[] {
  const pieces: (Section | string)[] = [];
  let open: Section | undefined;
  let highest = -1;
  const add = (block: Block) => {
    if (open && closes(open, block)) open = undefined;
    if (open) open.body.push(block);
    else pieces.push(block.text);
  };
  for (const block of blocks) {
    if (!ANY_HEADING.test(block.text)) {
      add(block);
      continue;
    }
    const lines = linesOf(block.text);
    const headings = lines.map((line, at) => {
      const heading = headingOf(line, lines[at - 1], highest);
      highest = Math.max(highest, heading?.number ?? -1);
      return heading;
    });
    // Where no blank line parts the documents, none parts the paragraphs either.
    const tight = headings.filter(Boolean).length > 1;
    const width = tight ? wrapWidth(lines.filter((_, at) => !headings[at])) : undefined;
    let start = 0;
    for (let at = 0; at <= lines.length; at++) {
      if (at < lines.length && !headings[at]) continue;
      const run = lines.slice(start, at);
      const paragraphs = width ? regroup(run, width) : tight || run.length === 0 ? run : [run.join('\n')];
      for (const text of paragraphs) add({ text: text.trim() });
      if (headings[at])
        pieces.push((open = { line: lines[at]!, rest: headings[at]!.rest, level: block.level, body: [] }));
      start = at + 1;
    }
  }
  return pieces;
}

function headingOf(line: string, before: string | undefined, highest: number) {
  const match = HEADING.exec(line.trim());
  if (!match) return undefined;
  const [number, mark, rest] = [Number(match[1]), match[2]!.trim(), match[3]!];
  const marked = /[:|\p{Pd}]/u.test(mark);
  // An answer key's row, such as "Doc 1: (0, 1, 3)", or one with blanks to fill in.
  if (
    /(?:\d|__)[\s,;]+(?:\d|__)[\d\s,;._]*[)\]]?$/.test(line.slice(-40)) &&
    /^[^\p{L}]*$/u.test(rest) &&
    /\d\D+\d|__/.test(mark + rest)
  )
    return undefined;
  const afterTitle = QUOTED.exec(rest)?.[5] ?? rest;
  if (
    !marked &&
    /^\p{Ll}/u.test(afterTitle) &&
    (mark === '' || mark === ',') &&
    (number !== Math.max(highest + 1, 1) || endsSentence(line) || line.length > 50)
  )
    return undefined;
  // A wrapped sentence may happen to put "Doc 5" at the start of a line.
  const midSentence = before !== undefined && /[\p{Ll},]$/u.test(before);
  if (midSentence && !marked && number !== Math.max(highest + 1, 1)) return undefined;
  if (number <= highest && afterTitle !== '' && endsSentence(afterTitle) && !marked) return undefined;
  return { number, rest };
}

function closes(section: Section, block: Block): boolean {
  if (section.body.length === 0 && !section.rest) return false;
  if (block.level !== undefined) return section.body.length > 0 && block.level <= (section.level ?? Infinity);
  return NEXT_PART.test(block.text) && isTitleLike(block.text);
}

/** Whether the heading's line holds prose, as in "Doc 1: It rained. We stayed in." */
function runsOn({ rest, body }: Section): boolean {
  const quoted = QUOTED.exec(rest);
  if (quoted) return quoted[5]!.length > 30;
  return (
    rest.length > 120 ||
    (rest.length > 40 && (/\p{Ll}{3}[.!?]( |$)/u.test(rest) || /^\p{Ll}/u.test(body[0]?.text ?? '')))
  );
}

function titleAndBody(section: Section, inline: boolean): { title: string; body: Block[] } {
  const { rest } = section;
  const body = mendParagraphs(section.body);
  const quoted = QUOTED.exec(rest);
  const inQuotes = quoted?.slice(1, 5).find((group) => group !== undefined) ?? '';
  const isText = inline || (body.length === 0 && runsOn(section));
  if (!rest && body.length > 1 && isTitleLike(body[0]!.text) && (body[0]!.level || endsSentence(body[1]!.text))) {
    return { title: body[0]!.text.replace(/^["“](.*)["”]$/, '$1'), body: body.slice(1) };
  }
  if (quoted && !quoted[5]) {
    const speech = body.length === 0 && (endsSentence(inQuotes) || inline);
    return speech ? { title: '', body: [{ text: inQuotes }] } : { title: inQuotes, body };
  }
  if (!isText || !rest) return { title: rest.replace(/[\s:*_=\p{Pd}]{1,80}$/u, ''), body };
  const titled = quoted && isTitleLike(inQuotes) && !/^\p{Ll}/u.test(quoted[5]!);
  return { title: titled ? inQuotes : '', body: mendParagraphs([{ text: titled ? quoted[5]! : rest }, ...body]) };
}

/** A paragraph that stops in mid-sentence goes on in the next, as after a page break or in double-spaced text. */
function mendParagraphs(blocks: readonly Block[]): Block[] {
  const mended: Block[] = [];
  let unfinished = false;
  for (const block of blocks) {
    if (unfinished && /^\p{Ll}/u.test(block.text)) mended.push({ text: `${mended.pop()!.text}\n${block.text}` });
    else mended.push(block);
    unfinished = block.level === undefined && !endsSentence(block.text);
  }
  return mended;
}
