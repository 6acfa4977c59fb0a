import { type Axis, findAxis } from './axis.ts';
import { type Span, wordsOf } from './words.ts';

export interface Hit extends Span {
  axis: number;
}

export interface Tally {
  counts: number[];
  /** All the words of the text, axis words or not. */
  total: number;
  hits: Hit[];
}

export function tally(text: string, axes: readonly Axis[]): Tally {
  const words = wordsOf(text);
  const found = axes.map((axis) => findAxis(axis, text, words));
  return {
    counts: found.map((spans) => spans.length),
    total: words.length,
    hits: found.flatMap((spans, axis) => spans.map((span) => ({ ...span, axis }))).sort((a, b) => a.start - b.start),
  };
}
