import type { Plot } from '../figures/plot.ts';
import type { RankingTable } from '../lesson/rankings.ts';
import type { Piece } from '../text/marked.ts';
import type { Working } from '../vectors/working.ts';

/** One picture on the projector. It holds finished words and numbers, and only those that the class may see. */
export interface Slide {
  /** The part of the lesson, above the heading. */
  kicker: string;
  heading: string;
  plot?: Plot;
  /** The floor as it stands, kept out of sight so that the next marker can be seen to walk onto it. */
  offstage?: Plot;
  blocks: Block[];
}

export type Block =
  | { kind: 'lead' | 'aside'; text: string }
  | { kind: 'callout'; text: string; tone: 'plain' | 'good' | 'warn' }
  | { kind: 'list'; lines: string[] }
  | { kind: 'formula'; lines: string[] }
  | { kind: 'passage'; title: Piece[]; text: Piece[] }
  /** A row of boxes, one an axis. A null is a box still to fill. */
  | { kind: 'counts'; axes: string[]; rows: { label: string; values: (number | null)[] }[] }
  | { kind: 'table'; columns: string[]; rows: { items: number[]; label: string; cells: string[] }[]; more: number }
  | { kind: 'rankings'; tables: RankingTable[]; more: number }
  | { kind: 'working'; working: Working }
  | { kind: 'teams'; teams: { item: number; title: string; lines: string[] }[] }
  | { kind: 'timer' };

export const lead = (text: string): Block => ({ kind: 'lead', text });
export const aside = (text: string | undefined): Block[] => (text ? [{ kind: 'aside', text }] : []);

export function callout(text: string | undefined, tone: 'plain' | 'good' | 'warn' = 'plain'): Block[] {
  return text ? [{ kind: 'callout', text, tone }] : [];
}

/** As many rows as a slide has room for. */
export function table(columns: string[], rows: { items: number[]; label: string; cells: string[] }[], most = 8): Block {
  return { kind: 'table', columns, rows: rows.slice(0, most), more: Math.max(0, rows.length - most) };
}
