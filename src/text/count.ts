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

const tallies = new WeakMap<object, WeakMap<readonly Axis[], Tally>>();

/** A document's tally, remembered, so that a keystroke in one document recounts no other. */
export function tallyOf(document: { readonly text: string }, axes: readonly Axis[]): Tally {
  const known = tallies.get(document) ?? new WeakMap<readonly Axis[], Tally>();
  const found = known.get(axes) ?? tally(document.text, axes);
  tallies.set(document, known.set(axes, found));
  return found;
}
