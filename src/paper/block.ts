import type { Plot } from '../figures/plot.ts';
import type { FloorPlan, Form } from '../floor/plan.ts';
import type { Item } from '../rounds/space.ts';
import type { Piece } from '../text/marked.ts';

export interface Row {
  /** The item whose badge begins the row. */
  item?: number;
  cells: string[];
  strong?: boolean;
  /** Makes the row a heading across the table, with these beneath it. */
  group?: { note: string; rows: string[][] };
}

export interface Table {
  caption?: string;
  head: string[];
  /** How many columns, from the left, hold words. The rest hold numbers. */
  words: number;
  rows: Row[];
}

/** What a map needs and no more: a vector may have thousands of dimensions. */
export interface Chart {
  plan: FloorPlan;
  items: Item[];
  forms: Form[];
}

export type Block =
  | { kind: 'text' | 'note'; text: string }
  | { kind: 'list' | 'steps'; lines: string[] }
  /** Side by side, when there are two. */
  | { kind: 'tables'; tables: Table[] }
  | { kind: 'map'; chart: Chart; height: number }
  | { kind: 'plot'; plot: Plot }
  | { kind: 'passage'; item: number; label: string; title: Piece[]; text: Piece[]; counts: string; remarks: string[] };

export interface Section {
  heading: string;
  minor?: boolean;
  /** Kept on one page, where it fits on one. */
  whole?: boolean;
  blocks: Block[];
}

/** Paper that is read from top to bottom, and runs over as many pages as it needs. */
export interface Booklet {
  title: string;
  lead: string;
  sections: Section[];
}

export const tables = (...some: Table[]): Block[] => {
  const filled = some.filter((table) => table.rows.length > 0);
  return filled.length > 0 ? [{ kind: 'tables', tables: filled }] : [];
};

type Said = string | undefined | false;
const said = (some: Said[]) => some.filter((text): text is string => Boolean(text && text.trim()));

/** One paragraph of whichever sentences there are. */
export function paragraph(...sentences: Said[]): Block[] {
  return said(sentences).length > 0 ? [{ kind: 'text', text: said(sentences).join(' ') }] : [];
}

export function notes(...some: Said[]): Block[] {
  return said(some).map((text) => ({ kind: 'note', text }));
}

export function lines(kind: 'list' | 'steps', some: Said[]): Block[] {
  return said(some).length > 0 ? [{ kind, lines: said(some) }] : [];
}

export function chunks<Entry>(entries: readonly Entry[], size: number): Entry[][] {
  return Array.from({ length: Math.ceil(entries.length / size) }, (_, at) => entries.slice(at * size, (at + 1) * size));
}
