import { cosineFrom, distanceFrom } from '../vectors/measures.ts';
import { type Place, rank } from '../vectors/ranking.ts';
import { addRow, type Sparse, squaresOf, transposed } from '../vectors/sparse.ts';
import { termName } from './counts.ts';
import type { TermMatrix, TermValue } from './matrix.ts';
import { type Coordinates, type PlacedQuery, placeQuery } from './query.ts';

export interface SearchIndex {
  matrix: TermMatrix;
  /** A row for each term, holding the documents that have it. */
  postings: Sparse;
  squares: Float64Array;
  /** Room that every search reuses, because allocating it takes as long as the search. */
  dots: Float64Array;
  scores: Float64Array;
}

/** A document's place, with the terms that it shares with the query and what each adds to the dot product or cosine. */
export interface Match extends Place {
  earned: TermValue[];
}

export interface SearchResult extends Omit<PlacedQuery, 'coordinates'> {
  /** The query's own vector. When it has no terms, nothing is ranked. */
  terms: TermValue[];
  /** A distance's `earned` terms are those of the dot product: the only ones that bring a document nearer. */
  distance: Match[];
  dot: Match[];
  cosine: Match[];
}

const MOST_EARNED = 8;

export function indexMatrix(matrix: TermMatrix): SearchIndex {
  const { rows } = matrix;
  const [dots, scores] = [new Float64Array(rows.height), new Float64Array(rows.height)];
  return { matrix, postings: transposed(rows), squares: squaresOf(rows), dots, scores };
}

/** The dot products of one vector with every document, and rankings by them. Valid until the index is next used. */
export function compare({ postings, squares, dots, scores }: SearchIndex, coordinates: Coordinates) {
  let square = 0;
  dots.fill(0);
  for (const [term, value] of coordinates) {
    addRow(postings, term, value, dots);
    square += value * value;
  }
  const ranked = (by: Float64Array, first: 'lowest' | 'highest', top: number) =>
    square > 0 ? rank(by, first, top) : [];
  return {
    dot: (top: number) => ranked(dots, 'highest', top),
    distance: (top: number) => ranked(distances(dots, squares, square, scores), 'lowest', top),
    cosine(top: number, without?: number) {
      cosines(dots, squares, square, scores);
      if (without !== undefined) scores[without] = NaN;
      return ranked(scores, 'highest', top);
    },
  };
}

function distances(dots: Float64Array, squares: Float64Array, square: number, scores: Float64Array): Float64Array {
  for (let row = 0; row < dots.length; row++) scores[row] = distanceFrom(dots[row]!, squares[row]!, square);
  return scores;
}

function cosines(dots: Float64Array, squares: Float64Array, square: number, scores: Float64Array): void {
  for (let row = 0; row < dots.length; row++) {
    // Most documents share no word with a query, and need no square root.
    scores[row] = dots[row] === 0 && squares[row]! > 0 ? 0 : cosineFrom(dots[row]!, squares[row]!, square);
  }
}

export function search(index: SearchIndex, text: string, top: number): SearchResult {
  const { coordinates, ...unused } = placeQuery(index.matrix, text);
  const by = compare(index, coordinates);
  const explained = (place: Place, total: number) => explain(index, coordinates, place, total);
  return {
    ...unused,
    terms: [...coordinates].map(([term, value]) => ({ term: termName(index.matrix.counts, term), value })),
    distance: by.distance(top).map((place) => explained(place, index.dots[place.index]!)),
    dot: by.dot(top).map((place) => explained(place, place.score)),
    cosine: by.cosine(top).map((place) => explained(place, place.score)),
  };
}

/** The other documents that point most nearly the same way as this one, by cosine over all the terms. */
export function nearestDocuments(index: SearchIndex, row: number, top: number): Match[] {
  const { starts, columns, values } = index.matrix.rows;
  const coordinates = new Map<number, number>();
  for (let at = starts[row]!; at < starts[row + 1]!; at++)
    if (values[at] !== 0) coordinates.set(columns[at]!, values[at]!);
  return compare(index, coordinates)
    .cosine(top, row)
    .map((place) => explain(index, coordinates, place, place.score));
}

/** Shares out `total` among the terms, in proportion to their parts of the dot product. */
function explain(
  { matrix, postings, dots }: SearchIndex,
  coordinates: Coordinates,
  place: Place,
  total: number,
): Match {
  const parts: { term: number; value: number }[] = [];
  for (const [term, value] of coordinates) {
    const product = value * cellOf(postings, term, place.index);
    if (product > 0) parts.push({ term, value: product * (total / dots[place.index]!) });
  }
  const earned = parts
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_EARNED)
    .map(({ term, value }) => ({ term: termName(matrix.counts, term), value }));
  return { ...place, earned };
}

/** A term's postings are in document order, so they can be bisected. */
function cellOf({ starts, columns, values }: Sparse, term: number, row: number): number {
  for (let low = starts[term]!, high = starts[term + 1]!; low < high;) {
    const middle = (low + high) >>> 1;
    if (columns[middle] === row) return values[middle]!;
    if (columns[middle]! < row) low = middle + 1;
    else high = middle;
  }
  return 0;
}
