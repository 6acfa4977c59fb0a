// A browser needs megabytes for each page that it tags, so a long part is laid out a batch of pages at a time.
import { sum } from 'd3';
import type { Text } from '../../base/format/phrase.ts';
import type { Table } from '../../script/table.ts';
import { type Booklet, type BookletBlock, type BookletSection, chunks } from './booklet.ts';
import type { Content } from './pack.ts';
import { SLIPS_A_PAGE } from './printing-plan.ts';
import type { Recipient } from './recipients.ts';
import type { Sheets } from './sheet.ts';
import { SIGNS_A_PAGE } from './signs.ts';

export interface Batch {
  content: Content;
  /** An estimate, made with no layout. */
  pages: number;
}

/** In pages. Tables and maps take the most memory. */
const MOST = { sheets: 56, booklet: 10, slips: 7, signs: 60 };
/** How much of each fills a page. */
const A_PAGE = { sheetCharacters: 4600, sheetParts: 9, characters: 5500, rows: 46, pixels: 1000 };

/** Runs of entries that each fill no more than `most` pages, unless one entry does so by itself. */
function runsOf<Entry>(entries: readonly Entry[], pagesOf: (entry: Entry) => number, most: number) {
  const runs = [{ entries: [] as Entry[], pages: 0 }];
  for (const entry of entries) {
    const pages = pagesOf(entry);
    if (runs.at(-1)!.pages > 0 && runs.at(-1)!.pages + pages > most) runs.push({ entries: [], pages: 0 });
    runs.at(-1)!.entries.push(entry);
    runs.at(-1)!.pages += pages;
  }
  return runs;
}

function sheetBatches(sheets: Sheets, large: boolean): Batch[] {
  const textsFor = ({ item }: Recipient) => (item ? sheets.items[item - 1]?.texts : undefined) ?? sheets.copied;
  const back = Math.ceil(sheets.back.length / A_PAGE.sheetParts);
  function pagesOf(recipient: Recipient): number {
    const characters = sum(textsFor(recipient), (number) => sheets.texts[number - 1]!.text.length);
    const sides = (Math.ceil(characters / A_PAGE.sheetCharacters) + back) * (large ? 2 : 1);
    return Math.max(2, sides + (sides % 2));
  }
  return runsOf(sheets.recipients, pagesOf, MOST.sheets).map(({ entries: recipients, pages }) => {
    const needed = new Set(recipients.flatMap(textsFor));
    const texts = sheets.texts.map((each) => (needed.has(each.number) ? each : { ...each, text: '' }));
    return { content: { kind: 'sheets', sheets: { ...sheets, recipients, texts }, large }, pages };
  });
}

const prose = (texts: readonly Text[]) => sum(texts, (text) => `${text}`.length) / A_PAGE.characters;
const tablePages = ({ rows }: Table) =>
  sum(rows, ({ cells, group }) => prose(cells) + (1 + (group?.rows.length ?? 0)) / A_PAGE.rows);

function blockPages(block: BookletBlock): number {
  if ('height' in block) return block.height / A_PAGE.pixels;
  if ('tables' in block) return Math.max(...block.tables.map(tablePages));
  if ('lines' in block) return prose(block.lines);
  return block.kind === 'passage' ? prose(block.text.map(({ text }) => text)) : prose([block.text]);
}

function bookletBatches(booklet: Booklet): Batch[] {
  const pieces = booklet.sections.flatMap((section) =>
    runsOf(section.blocks, blockPages, MOST.booklet).map(({ entries: blocks, pages }, at) => ({
      section: { ...section, heading: at === 0 ? section.heading : '', blocks } satisfies BookletSection,
      pages: pages + 3 / A_PAGE.rows,
    })),
  );
  return runsOf(pieces, ({ pages }) => pages, MOST.booklet).map(({ entries, pages }, at) => ({
    content: {
      kind: 'booklet',
      booklet: { ...(at === 0 ? booklet : { title: '', lead: '' }), sections: entries.map(({ section }) => section) },
    },
    pages: Math.ceil(pages),
  }));
}

export function batchesOf(content: Content): Batch[] {
  switch (content.kind) {
    case 'sheets':
      return sheetBatches(content.sheets, content.large);
    case 'booklet':
      return bookletBatches(content.booklet);
    case 'slips': {
      const each = content.large ? SLIPS_A_PAGE.large : SLIPS_A_PAGE.usual;
      const all = content.sets.flatMap((set) => set.slips.map((slip) => ({ set, slip })));
      return chunks(all, each * MOST.slips).map((some) => {
        const sets = [...Map.groupBy(some, ({ set }) => set)].map(([set, own]) => ({
          ...set,
          slips: own.map(({ slip }) => slip),
        }));
        return { content: { ...content, sets }, pages: Math.ceil(some.length / each) };
      });
    }
    case 'signs': {
      const { small, large } = content.signs;
      return chunks(large, SIGNS_A_PAGE.large * MOST.signs).map((some, at) => {
        const signs = { small: at === 0 ? small : [], large: some };
        const pages = Math.ceil(signs.small.length / SIGNS_A_PAGE.small) + Math.ceil(some.length / SIGNS_A_PAGE.large);
        return { content: { ...content, signs }, pages };
      });
    }
    default:
      return [{ content, pages: 0 }];
  }
}
