import { type Axis, findAxis } from './axis.ts';
import { IndexedText } from './indexed-text.ts';
import type { Language } from './language.ts';
import type { Span } from './words.ts';

export interface Hit extends Span {
  axis: number;
}

export interface Tally {
  readonly counts: number[];
  /** All the words of the text, axis words or not. */
  readonly total: number;
  readonly hits: Hit[];
}

/** A floor's texts and their titles, twice over. */
const MOST_REMEMBERED = 256;
const MOST_CHARACTERS = 4_000_000;
/** Of the words that have been looked for in one text. */
const MOST_FOUND = 200;

// A keystroke in one document should recount no other, and one in an axis word should look for no other.
const recent = new Map<string, { indexed: IndexedText; found: Map<string, Span[]>; axes?: string; tally?: Tally }>();
let characters = 0;

function recall(text: string) {
  const entry = recent.get(text) ?? { indexed: new IndexedText(text), found: new Map<string, Span[]>() };
  if (!recent.delete(text)) characters += text.length;
  recent.set(text, entry);
  for (const oldest of recent.keys()) {
    if (recent.size <= MOST_REMEMBERED && characters <= MOST_CHARACTERS) break;
    recent.delete(oldest);
    characters -= oldest.length;
  }
  return entry;
}

/** The folded words of a text that is read again and again, or its first so many. */
export function keysOfDocument(text: string, most = Infinity): string[] {
  return recall(text).indexed.keys(most);
}

/** A query is too short to show its language, so it is given that of the documents. */
export function tally(text: string, axes: readonly Axis[], language?: Language): Tally {
  const entry = recall(text);
  const key = JSON.stringify([axes, language]);
  if (entry.tally && entry.axes === key) return entry.tally;
  if (entry.found.size > MOST_FOUND) entry.found.clear();
  const found = axes.map((axis) => findAxis(axis, entry.indexed, language, entry.found));
  const hits = found.flatMap((spans, axis) => spans.map((span) => ({ ...span, axis })));
  entry.axes = key;
  entry.tally = {
    counts: found.map((spans) => spans.length),
    total: entry.indexed.length,
    hits: hits.sort((a, b) => a.start - b.start),
  };
  return entry.tally;
}
