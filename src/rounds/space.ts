import type { Document, Measure, RoundChoice } from '../exercise/exercise.ts';
import type { Axis } from '../text/axis.ts';
import { keysOf } from '../text/words.ts';
import type { Point, Vector } from '../vectors/vector.ts';
import type { Working } from '../vectors/working.ts';

export interface Item {
  /** From 1, in the order of `Space.items`. */
  number: number;
  /** Students play documents and words. A marker, such as a group's mean, is an object put on the floor. */
  kind: 'document' | 'word' | 'marker';
  /** Short: "Doc 3" or "cat". */
  label: string;
  /** May be empty. */
  title: string;
  vector: Vector;
}

/** A query, put in a space. */
export interface Placement {
  vector: Vector;
  /** What to tell the class: why a zero vector has no place, or which words were unknown. */
  remark?: string;
  /** The numbers of the items to rank, when not all of them may win. */
  among?: number[];
  /** The stops on the way to the query's place, when it is reached by adding and subtracting. */
  path?: { label: string; vector: Vector }[];
  /** How the vector was made. */
  working?: Working['lines'];
}

export interface Projection {
  /** Names for x, y and height; fewer when the floor lies flat. */
  axes: string[];
  project(vector: Vector): Point;
  /** The share of the space that the floor keeps, when it does not keep all. */
  kept?: number;
}

export interface Space {
  items: Item[];
  dimensions: string[];
  /** The measures that apply. The first is the one to teach. */
  measures: Measure[];
  projection: Projection;
  /** Whether a query has a spot among the raw points, or lands so far out that only its direction is shown. */
  queryAs: 'spot' | 'direction';
  place(query: string): Placement;
  /** How an item's vector was made. */
  working(item: Item): Working['lines'];
  /** A few words on why an item matches a query, such as the fragments that they share. */
  evidence?(item: Item, query: string): string;
  /** A second figure to show beside each score, such as how often the two words meet, and how it comes about. */
  column?: { heading: string; cell(item: Item, query: string): string; sum(item: Item, query: string): string };
  /** What to tell the class as it walks, such as which items have no vector. */
  remark?: string;
  /** Queries that suit the space better than the exercise's own. */
  queries?: string[];
}

/** What a round is given to make its space from. */
export interface Material {
  documents: readonly Document[];
  axes: readonly Axis[];
  choice: RoundChoice;
  /** The bytes of the pretrained word vectors, present whenever a round needs them. */
  wordVectors?: Uint8Array;
}

export interface Round {
  name: string;
  /** One or two sentences for the projector. */
  idea: string;
  formula: string[];
  /** For the instructor alone. */
  say: string;
  mistakes: string[];
  space(material: Material): Space;
}

export function documentItems(documents: readonly Document[], vectors: readonly Vector[]): Item[] {
  return documents.map(({ title }, index) => ({
    number: index + 1,
    kind: 'document',
    label: `Doc ${index + 1}`,
    title,
    vector: vectors[index]!,
  }));
}

export function wordItems(words: readonly string[], vectors: readonly Vector[]): Item[] {
  return words.map((word, index) => ({
    number: index + 1,
    kind: 'word',
    label: word.trim() || 'no word',
    title: '',
    vector: vectors[index]!,
  }));
}

/** A word is not its own neighbour, so the items that a query names are left out of its ranking. */
export function othersThan(keys: readonly string[], items: readonly Item[]): number[] {
  return items.filter((item) => !keys.includes(keysOf(item.label).join(' '))).map((item) => item.number);
}

export function fullName({ label, title }: Pick<Item, 'label' | 'title'>): string {
  return title ? `${label}, ${title}` : label;
}
