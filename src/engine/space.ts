import { listed } from '../base/format/lists.ts';
import { message, notation, type Text } from '../base/format/phrase.ts';
import type { Piece } from '../base/text/marked.ts';
import type { Vector } from '../base/vectors/vector.ts';
import type { Measure } from '../model/exercise/limits.ts';
import type { Document, Query } from '../model/exercise/schema.ts';
import type { Counts } from './matrix/counts.ts';

/** One line of arithmetic, with the real numbers in it. */
export interface CalculationLine {
  label: Text;
  sum: Text;
}

export interface Item {
  /** Stays the same when the items are reordered, and from round to round. */
  id: string;
  /** From 1, in the order of `Space.items`. */
  number: number;
  /** Students play documents and words. A marker, such as a group's mean, is an object put on the floor. */
  kind: 'document' | 'word' | 'marker';
  /** Short: "Doc 3" or "cat". */
  label: Text;
  /** May be empty. */
  title: string;
  vector: Vector;
  /** A word of the wider vocabulary, which nobody plays. */
  unplayed?: true;
}

/** A query, put in a space. */
export interface Placement {
  vector: Vector;
  /** What to tell the class: why a zero vector has no place, or which words were unknown. */
  remark?: Text;
  /** The numbers of the items to rank, when not all of them may win. */
  among?: number[];
  /** Words that nobody plays, to be ranked with the items. */
  rivals?: Item[];
  /** What was added up, when the query is a sum of words. */
  terms?: { label: string; vector: Vector }[];
  /** How the vector was made. */
  calculation?: CalculationLine[];
}

export interface Space {
  items: Item[];
  /** What students are dealt when this round comes first, if that is more than its items. */
  assignable?: Item[];
  dimensions: Text[];
  /** Whether students reach their places by counting the axis words in their own documents, however those are weighted. */
  fromAxisWords?: true;
  /** The measures that apply. The first is the one to teach. */
  measures: Measure[];
  /** Whether a query has a spot among the raw points, or lands so far out that only its direction is shown. */
  queryAs: 'spot' | 'direction';
  place(query: string): Placement;
  /** How an item's vector was made. */
  calculation(item: Item): CalculationLine[];
  /** The item whose vector a student works out, when that is not their own. */
  workedOutBy?(item: Item): Item;
  /** A few words on why an item matches a query, such as the fragments that they share. */
  evidence?(item: Item, query: string): Text;
  /** A second figure to show beside each score, such as how often the two words meet, and how it comes about. */
  column?: { heading: Text; cell(item: Item, query: string): Text; sum(item: Item, query: string): Text };
  /** What to tell the class as it walks, such as which items have no vector. */
  remark?: Text;
  /** Queries that show the round's point: those of the exercise's that do, or else its own. */
  queries?(given: readonly Query[]): Query[];
  /** Why the round cannot teach on these texts, and what to do about it. */
  obstacle?(): { text: string; remedy: string } | undefined;

  // Each of the rest brings the steps that explain it.
  /** Each item's counts, before they were weighted. */
  counts?: Vector[];
  /** Each document's number of words, when its counts are divided by that alone. */
  lengths?: number[];
  /** For each axis, how many documents have its word, and the weight that this gives it. */
  rarity?: { having: number[]; idfs: number[] };
  /** A text cut into the pieces that are its axes. */
  pieces?(text: string): string[];
  /** The places where an item's word stands, each as its sentence with the window laid on it. */
  windows?(item: Item): { before: string; pieces: Piece[]; after: string; counts: Vector }[];
  /** The heaviest terms' columns, as they are and as the topics rebuild them. */
  merging?(): { terms: string[]; before: Vector[]; after: Vector[] };
  /** How many words a query is compared with, beyond the items. */
  vocabulary?(): number;
  /** A real corpus, counted as the documents are. */
  sample?(): { title: string; author: string; origin: string; query: string; titles: string[]; counts: Counts };
}

/** A room has three axes. */
export const fitsFloor = ({ dimensions }: Space) => dimensions.length <= 3;

export const documentLabel = (number: number) => message('item.document', { number });

export function documentItems(documents: readonly Document[], vectors: readonly Vector[]): Item[] {
  return documents.map(({ id, title }, index) => ({
    id,
    number: index + 1,
    kind: 'document',
    label: documentLabel(index + 1),
    title,
    vector: vectors[index]!,
  }));
}

export function fullName({ label, title }: Pick<Item, 'label' | 'title'>): Text {
  return title ? notation`${label}, ${title}` : label;
}

/** "Doc 1, Doc 2 and 5 more". */
export const namesOf = (items: readonly Item[], most = 4) =>
  listed(
    items.map((item) => item.label),
    most,
  );
