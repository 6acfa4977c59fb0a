import { Refusal } from '../refusal.ts';
import { rowBlocks, type Block } from './block.ts';
import { cellsOf, evenness } from './cells.ts';
import { evenLines } from './lines.ts';
import { looksLikeMarkdown, markdownBlocks } from './markdown.ts';

/** One file or paste, read but not yet split. It is plain data, so it can pass between threads. */
export interface Source {
  /** The file's name, or PASTED. */
  name: string;
  /** Plain text with even lines, or the blocks of a format that has structure. */
  content: string | Block[];
}

export const PASTED = 'The pasted text';

/** Text that does not say what it is: spreadsheet cells, Markdown or plain prose. */
export function textSource(name: string, text: string): Source {
  const cells = spreadsheetCells(text, name);
  if (cells) return { name, content: rowBlocks(cells) };
  const even = evenLines(text);
  return { name, content: looksLikeMarkdown(even) ? markdownBlocks(even) : even };
}

export function pastedSource(text: string): Source {
  return textSource(PASTED, text);
}

function spreadsheetCells(text: string, name: string): string[][] | undefined {
  // A tab that only indents a paragraph, or follows a bullet, makes no table.
  const start = text.slice(0, 200_000);
  if (!/[\p{L}\p{N}].{0,3}\t/u.test(start) || evenness(start.replace(/\r\n?/g, '\n').replace(/^\t+/gm, ''), '\t') < 0.6)
    return undefined;
  return cellsOf(text, name, ['\t']);
}

export function emptyRefusal(name: string): Refusal {
  return new Refusal(`${name} is empty: there is no text in it.`);
}
