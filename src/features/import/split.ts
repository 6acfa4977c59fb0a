import { UserError } from '../../base/errors.ts';
import { type Axis, axisOf } from '../../base/text/axis.ts';
import { type Block, isTitleLike, type Parts, type SourceText } from './block.ts';
import type { Decoding } from './encodings.ts';
import { asBook } from './gutenberg.ts';
import { titleBlock } from './headings.ts';
import { mayHaveLabel } from './label.ts';
import { checkDocuments } from './limits.ts';
import { paragraphsOf, singleSpaced } from './lines.ts';
import { withoutMarkup } from './markup.ts';
import { looksLikeClassList } from './other-kind.ts';
import { type Offer, offersIn } from './offers.ts';
import { settingsOf, withoutLines } from './settings.ts';
import { emptyError, type Source } from './source.ts';
import {
  type NamedBlocks,
  SPLIT_METHODS,
  type SplitMethod,
  strategiesForOne,
  strategiesForSeveral,
  titleFromName,
} from './split-strategies.ts';
import type { TextTable } from './table.ts';
import { unwrap } from './unwrap.ts';

export { SPLIT_METHODS, type SplitMethod };

/** What the user chose in the preview. Whatever is missing, or does not apply, is found automatically. */
export interface SplitChoice {
  method?: SplitMethod;
  titleColumn?: number | null;
  textColumn?: number;
  header?: boolean;
}

export interface Split {
  documents: SourceText[];
  leftOut: string[];
  /** A worksheet's goal and questions, and those of the passages left out that they come from. */
  offers: Offer[];
  offered: string[];
  method: SplitMethod;
  /** The methods that apply to these sources. */
  methods: SplitMethod[];
  table?: TextTable;
  title?: string;
  axes?: string[];
  queries?: string[];
  /** Of the files that are not Unicode, the first whose reading is a guess, or else the first. */
  decoding?: Decoding;
  warnings: string[];
  /** It looks like a class list. */
  otherKind: boolean;
}

/** Only a choice of columns can give no documents; the preview then stays open to be put right. */
export function splitSources(sources: Source[], choice: SplitChoice, axes: Axis[]): Split {
  if (sources.length === 0) throw new UserError('No file was given.');
  const files = sources.map(blocksOf);
  const only = files.length === 1 ? files[0] : undefined;
  const name = only?.name ?? 'This set of files';
  const { lines, ...settings } = settingsOf(only?.blocks ?? []);
  const strategies = only
    ? strategiesForOne({ name, blocks: withoutLines(only.blocks, lines) }, choice)
    : strategiesForSeveral(files, choice);

  const method = choice.method && strategies.has(choice.method) ? choice.method : [...strategies.keys()][0]!;
  const { table, ...parts } = strategies.get(method)!();
  checkDocuments(parts.documents.length, name);
  const unused = [...parts.leftOut, ...lines, ...files.flatMap((file) => file.asides)];
  const { documents, leftOut } = tidy({ ...parts, leftOut: unused }, [...axes, ...(settings.axes ?? []).map(axisOf)]);
  if (documents.length === 0 && !(table && (choice.textColumn !== undefined || choice.header !== undefined))) {
    throw new UserError(`${name} has no documents: it has no text apart from headings, links or punctuation.`);
  }
  const title = only && (ownTitle(only.blocks, parts.leftOut[0]) ?? titleFromName(name));
  const isWorksheet = only && (method === 'numbered' || settings.axes);
  const { offers, used } = offersIn(isWorksheet ? withLevels(parts.leftOut, only.blocks) : []);
  const methods = SPLIT_METHODS.filter((one) => strategies.has(one));
  const decodings = sources.flatMap(({ decoding }) => decoding ?? []);
  return {
    ...{ documents, leftOut, method, methods, ...(table && { table }), ...(title && { title }), ...settings },
    offers,
    offered: [...used],
    decoding: decodings.find(({ sure }) => !sure) ?? decodings[0],
    warnings: sources.flatMap(({ warnings }) => warnings ?? []),
    otherKind: only !== undefined && looksLikeClassList(only.blocks, documents),
  };
}

function blocksOf({ name, content }: Source): NamedBlocks & { asides: string[] } {
  const all = asBook(typeof content === 'string' ? singleSpaced(paragraphsOf(content)) : content);
  const blocks = all.filter((block) => !block.aside);
  if (blocks.length === 0) throw emptyError(name);
  return { name, blocks, asides: all.filter((block) => block.aside).map((block) => block.text) };
}

function withLevels(passages: string[], blocks: Block[]): Block[] {
  const levels = new Map(blocks.flatMap(({ text, level }) => (level === undefined ? [] : [[text, level]])));
  return passages.map((text) => ({ text: text.trim(), level: levels.get(text) }));
}

function tidy(parts: Parts, axes: Axis[]): Parts {
  const plain = parts.documents.map(({ text }) => withoutMarkup(text.trim()));
  const texts = unwrap(plain, axes);
  const documents: SourceText[] = [];
  const leftOut = parts.leftOut.map((text) => text.trim());
  parts.documents.forEach(({ title, text }, at) => {
    // A rule or a row of stars between paragraphs is no document.
    if (/[\p{L}\p{N}]/u.test(plain[at]!)) documents.push({ title: title && oneLine(title), text: texts[at]! });
    else leftOut.push(`${title} ${text}`.trim());
  });
  return { documents, leftOut: leftOut.filter(Boolean) };
}

function oneLine(title: string): string {
  return withoutMarkup(title).replace(/\s+/g, ' ').trim();
}

/** A heading above all the others, or a short first line that is in no document. */
function ownTitle(blocks: Block[], firstLeftOut = ''): string | undefined {
  const first = blocks[0]!.text.split('\n', 1)[0]!;
  const above = firstLeftOut.startsWith(first) && isTitleLike(first) && !first.includes('\t');
  const title = titleBlock(blocks)?.text ?? (above ? first : undefined);
  return title && !mayHaveLabel(title) ? oneLine(title) : undefined;
}
