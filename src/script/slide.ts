import { present } from '../base/format/lists.ts';
import { type MaybeText, message, type Text } from '../base/format/phrase.ts';
import { axisName } from '../base/text/axis.ts';
import type { Piece } from '../base/text/marked.ts';
import type { Stage } from '../engine/lesson.ts';
import type { CalculationLine, Item } from '../engine/space.ts';
import type { Angles, Ruler } from './flat-figure.ts';
import type { Plot } from './plot.ts';
import type { Row, Table } from './table.ts';
import type { Choice } from './task.ts';

/** Arithmetic with the real numbers in it, a line at a time. */
export interface Calculation {
  title: Text;
  lines: CalculationLine[];
}

/** A ranking as it is shown. */
export interface RankingTable {
  heading: Text;
  columns: { id: string; heading: Text }[];
  /** A `numbered` item's label says no more than its badge. */
  rows: { item: number; rank: number; label: Text; numbered: boolean; unplayed?: true; title: string; cells: Text[] }[];
}

/** The larger half of a slide. */
export type Figure =
  /** `standIn` is shown when no camera can make the plot agree with its verdict. */
  | { kind: 'plot'; plot: Plot; standIn?: Angles | Ruler }
  | Angles
  | Ruler
  | { kind: 'blocks'; blocks: SlideBlock[] }
  | { kind: 'zipf'; points: { rank: number; frequency: number; word: string }[] }
  | { kind: 'image'; address: string; description: string };

/** One picture on the projector. It holds only what the class may see. */
export interface Slide {
  /** The part of the lesson, above the heading. By default it is the step's section. */
  kicker?: Text;
  heading: Text;
  figure?: Figure;
  blocks: SlideBlock[];
}

export interface MatrixRow {
  item?: number;
  label?: Text;
  /** A null is a cell still to fill. */
  values: (number | null)[];
  /** The columns to draw the eye to. */
  marked?: number[];
  strong?: boolean;
}

export interface Bar {
  item?: number;
  letter?: string;
  label: Text;
  /** One for each series. */
  values: { size: number; label: Text }[];
  strong?: boolean;
}

/** A run of an instructor's own text. */
export interface TextRun {
  text: string;
  style?: 'bold' | 'italic';
}

export type SlideBlock =
  | { kind: 'lead' | 'aside'; text: Text }
  | { kind: 'callout'; text: Text; tone: 'plain' | 'good' | 'warn' }
  | { kind: 'list' | 'formula'; lines: Text[] }
  | { kind: 'prose'; paragraphs: { bullet: boolean; runs: TextRun[] }[] }
  | { kind: 'credit'; text: Text }
  | { kind: 'passage'; title: Piece[]; text: Piece[] }
  /** A row of boxes, one an axis. A null is a box still to fill. */
  | { kind: 'counts'; axes: string[]; rows: { label: Text; values: (number | null)[] }[] }
  /** `axes` is how many of the columns are axis words. `shaded` cells are tinted by their size. */
  | { kind: 'matrix'; columns: Text[]; axes: number; rows: MatrixRow[]; places: number; shaded?: boolean; more?: Text }
  | {
      kind: 'chips';
      groups: { label: Text; chips: { text: string; count?: number; strong?: boolean }[]; more?: Text }[];
    }
  | { kind: 'choices'; choices: Choice[]; more?: Text }
  | { kind: 'bars'; series: Text[]; rows: Bar[] }
  | { kind: 'table'; table: Table; more?: Text }
  | { kind: 'rankings'; tables: RankingTable[]; more?: Text }
  | { kind: 'calculation'; calculation: Calculation }
  | { kind: 'teams'; teams: { item: number; title: Text; lines: Text[] }[] }
  | { kind: 'timer'; over: Text };

export const plotFigure = (plot: Plot): Figure => ({ kind: 'plot', plot });
export const blocksFigure = (...blocks: SlideBlock[]): Figure => ({ kind: 'blocks', blocks });

export const lead = (text: MaybeText): SlideBlock[] => (text ? [{ kind: 'lead', text }] : []);
export const aside = (text: MaybeText): SlideBlock[] => (text ? [{ kind: 'aside', text }] : []);
export const credit = (text: MaybeText): SlideBlock[] => (text ? [{ kind: 'credit', text }] : []);
export const list = (...lines: MaybeText[]): SlideBlock => ({ kind: 'list', lines: present(lines) });
export const formula = (...lines: MaybeText[]): SlideBlock => ({ kind: 'formula', lines: present(lines) });

export const TIMER: SlideBlock = { kind: 'timer', over: message('counting.time') };

export function callout(text: MaybeText, tone: 'plain' | 'good' | 'warn' = 'plain'): SlideBlock[] {
  return text ? [{ kind: 'callout', text, tone }] : [];
}

/** Says how many rows there was no room for. */
export function others(count: number): { more?: Text } {
  return count > 0 ? { more: message('slide.others', { count }) } : {};
}

/** As many rows as a slide has room for. The first column has no heading. */
export function table(columns: Text[], rows: Row[], most = 8): SlideBlock {
  const head = columns.length > 0 ? ['', ...columns] : [];
  return { kind: 'table', table: { head, rows: rows.slice(0, most) }, ...others(rows.length - most) };
}

/** A matrix on a stage's own axes. */
export function matrixOn({ space }: Stage, rows: MatrixRow[], places = 0, most = 8): SlideBlock & { kind: 'matrix' } {
  const columns = space.dimensions;
  return {
    kind: 'matrix',
    columns,
    axes: columns.length,
    rows: rows.slice(0, most),
    places,
    ...others(rows.length - most),
  };
}

export function rowFor({ number, kind, label }: Item, values: readonly (number | null)[]): MatrixRow {
  return { item: number, ...(kind !== 'document' && { label }), values: [...values] };
}

export function countBoxes(
  { axes }: Stage,
  ...rows: [label: Text, values: readonly (number | null)[] | undefined][]
): SlideBlock {
  const empty = axes.map(() => null);
  return {
    kind: 'counts',
    axes: axes.map(axisName),
    rows: rows.map(([label, values = empty]) => ({ label, values: [...values] })),
  };
}
