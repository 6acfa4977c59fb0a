import { Refusal } from '../refusal.ts';
import type { Axis } from '../text/axis.ts';
import { isTitleLike, joinBlocks, type Block, type Parts, type Text } from './block.ts';
import { filled } from './columns.ts';
import { splitHeadings, titleBlock } from './headings.ts';
import { checkDocuments } from './limits.ts';
import { linesOf, paragraphsOf, regroup, wrapWidth } from './lines.ts';
import { withoutMarkup } from './markup.ts';
import { hasNumbered, splitNumbered } from './numbered.ts';
import { settingsOf, withoutLines } from './settings.ts';
import { emptyRefusal, PASTED, type Source } from './source.ts';
import { splitRows, type Table } from './table.ts';
import { unwrap } from './unwrap.ts';

export const SPLIT_METHODS = ['numbered', 'headings', 'paragraphs', 'lines', 'rows', 'files'] as const;
export type SplitMethod = (typeof SPLIT_METHODS)[number];

/** What the user chose in the preview. Whatever is missing, or does not apply, is found automatically. */
export interface SplitChoice {
  method?: SplitMethod;
  titleColumn?: number | null;
  textColumn?: number;
  header?: boolean;
}

export interface Split {
  documents: Text[];
  leftOut: string[];
  method: SplitMethod;
  /** The methods that apply to these sources. */
  methods: SplitMethod[];
  table?: Table;
  title?: string;
  axes?: string[];
  queries?: string[];
}

/** The ways in which one source can be split, best first. None is run until it is chosen. */
type Ways = Map<SplitMethod, () => Parts & { table?: Table }>;

export function splitSources(sources: Source[], choice: SplitChoice, axes: Axis[]): Split {
  if (sources.length === 0) throw new Refusal('No file was given.');
  const name = sources.length > 1 ? 'This set of files' : sources[0]!.name;
  const files = sources.map(({ name, content }) => {
    const blocks = typeof content === 'string' ? paragraphsOf(content) : content.filter((block) => !block.aside);
    if (blocks.length === 0) throw emptyRefusal(name);
    return { name, blocks };
  });
  const only = files.length === 1 ? files[0] : undefined;
  const { lines, ...settings } = settingsOf(only?.blocks ?? []);
  const ways = only ? waysOf(only.name, only.blocks, choice, lines) : waysOfSeveral(files, choice);

  const method = choice.method && ways.has(choice.method) ? choice.method : [...ways.keys()][0]!;
  const { table, ...parts } = ways.get(method)!();
  checkDocuments(parts.documents.length, name);
  const asides = sources.flatMap(({ content }) => (typeof content === 'string' ? [] : content.filter((block) => block.aside)));
  const { documents, leftOut } = tidy({ ...parts, leftOut: parts.leftOut.concat(asides.map(({ text }) => text)) }, axes);
  if (documents.length === 0 && Object.keys(choice).length === 0) {
    throw new Refusal(`${name} has no documents: there is no text in it but headings, labels or links.`);
  }
  const title = only && (ownTitle(only.blocks, method, leftOut) ?? titleFromName(only.name));
  const methods = SPLIT_METHODS.filter((one) => ways.has(one));
  return { documents, leftOut, method, methods, ...(table && { table }), ...(title && { title }), ...settings };
}

function waysOf(name: string, all: Block[], choice: SplitChoice, settingLines = new Set<string>()): Ways {
  const blocks = settingLines.size > 0 ? withoutLines(all, settingLines) : all;
  const ways: Ways = new Map();
  const offer = (method: SplitMethod, split: () => Parts) => {
    if (ways.has(method)) return;
    ways.set(method, () => {
      const parts = split();
      return { ...parts, leftOut: parts.leftOut.concat([...settingLines]) };
    });
  };
  const rows = blocks.filter((block) => block.cells);
  const lengthOf = (some: Block[]) => some.reduce((length, block) => length + block.text.length, 0);
  const tabular = rows.length > 0 && lengthOf(rows) > lengthOf(blocks) * 0.6;
  const byRows = () => splitRows(blocks, choice);
  if (tabular && rows.filter((row) => filled(row.cells!) > 1).length * 2 >= rows.length) offer('rows', byRows);

  const numbered = hasNumbered(blocks) && splitNumbered(blocks);
  if (numbered) offer('numbered', () => numbered);
  if (tabular) offer('rows', byRows);
  const headed = splitHeadings(blocks);
  if (headed) offer('headings', () => headed);

  const prose = blocks.filter((block) => block.level === undefined);
  const headings = blocks.filter((block) => block.level !== undefined).map((block) => block.text);
  const untitled = (texts: string[]) => ({ documents: texts.map((text) => ({ title: '', text })), leftOut: headings });
  const lines = prose.length === 1 ? linesOf(prose[0]!.text) : [];
  const width = wrapWidth(lines);
  if (width) offer('paragraphs', () => untitled(regroup(lines, width)));
  if (prose.length > 1) offer('paragraphs', () => untitled(prose.map((block) => block.text)));
  if (prose.some((block) => block.text.includes('\n'))) {
    offer('lines', () => untitled(prose.length === 1 ? lines : prose.flatMap((block) => linesOf(block.text))));
  }
  offer('files', () => wholeFile(name, blocks));
  if (rows.length > 0) offer('rows', byRows);
  return ways;
}

/** Several files are one document each, unless the user asks for each to be split. */
function waysOfSeveral(files: { name: string; blocks: Block[] }[], choice: SplitChoice): Ways {
  const each = files.map(({ name, blocks }) => waysOf(name, blocks, choice));
  const ways: Ways = new Map();
  for (const method of new Set<SplitMethod>(['files', ...each.flatMap((one) => [...one.keys()])])) {
    ways.set(method, () => {
      const parts = each.map((one) => (one.get(method) ?? one.get('files')!)());
      const table = parts.find((part) => part.table)?.table;
      return {
        documents: parts.flatMap((part) => part.documents),
        leftOut: parts.flatMap((part) => part.leftOut),
        table,
      };
    });
  }
  return ways;
}

function wholeFile(name: string, blocks: Block[]): Parts {
  const numbered = hasNumbered(blocks.slice(0, 1)) ? splitNumbered(blocks) : undefined;
  const labelled =
    numbered?.documents.length === 1 && numbered.leftOut.length === 0 ? numbered.documents[0] : undefined;
  const heading = titleBlock(blocks);
  const { title, text } = labelled ?? { title: heading?.text, text: joinBlocks(blocks.slice(heading ? 1 : 0)) };
  return { documents: [{ title: title || titleFromName(name), text }], leftOut: [] };
}

function tidy(parts: Parts, axes: Axis[]): Parts {
  const texts = unwrap(
    parts.documents.map(({ text }) => withoutMarkup(text.trim())),
    axes,
  );
  const tidied: Parts = { documents: [], leftOut: unwrap(parts.leftOut, []) };
  parts.documents.forEach(({ title, text }, at) => {
    // A rule or a row of stars between paragraphs is no document.
    if (!hasWords(texts[at]!, text)) tidied.leftOut.push(`${title} ${text}`.trim());
    else tidied.documents.push({ title: title && withoutMarkup(title).replace(/\s+/g, ' ').trim(), text: texts[at]! });
  });
  tidied.leftOut = tidied.leftOut.filter(Boolean);
  return tidied;
}

function hasWords(tidied: string, saved: string): boolean {
  // Searching joined lines would copy them, so the saved text is searched when nothing was taken from it.
  return /[\p{L}\p{N}]/u.test(tidied.length === saved.length ? saved : tidied);
}

function ownTitle(blocks: Block[], method: SplitMethod, leftOut: string[]): string | undefined {
  const marked = titleBlock(blocks)?.text;
  const first = blocks[0]!.text.split('\n', 1)[0]!.trim();
  const above = method !== 'paragraphs' && method !== 'lines' && leftOut[0]?.startsWith(first.replace(/\s+/g, ' '));
  if (marked && !hasNumbered([blocks[0]!])) return withoutMarkup(marked).replace(/\s+/g, ' ');
  return above && isTitleLike(first) && !hasNumbered([{ text: first }]) ? first : undefined;
}

function titleFromName(name: string): string {
  return name === PASTED ? '' : name.replace(/\.\w{1,8}$/, '').replaceAll('_', ' ');
}
