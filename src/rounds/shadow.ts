import { shortened } from '../phrases.ts';
import { ROUNDING } from '../vectors/measures.ts';
import { rank } from '../vectors/ranking.ts';
import { combined, sparseFrom, times } from '../vectors/sparse.ts';
import { topSingular } from '../vectors/svd.ts';
import { distance, dot, mean, pointOf, unit, type Vector } from '../vectors/vector.ts';
import type { Projection } from './space.ts';

/** Anything smaller is left over from the iteration. It must not put a marker underground, or name an axis. */
const NOISE = 1e-7;

export const denoised = (value: number) => (Math.abs(value) < NOISE ? 0 : value);

/** An axis's name, from what weighs most at each of its ends: "film, actor" or "soup vs film". */
export function nameByEnds(names: readonly string[], weights: ArrayLike<number>): string {
  const end = (first: 'highest' | 'lowest', sign: number) =>
    rank(weights, first, 2)
      .filter(({ score }) => sign * score > NOISE)
      .map(({ index }) => shortened(names[index]!, 14));
  const [high, low] = [end('highest', 1), end('lowest', -1)];
  if (high.length === 0) return low.length === 0 ? 'unused' : `not ${low[0]}`;
  return low.length === 0 ? high.join(', ') : `${high[0]} vs ${low[0]}`;
}

/** The two directions in which the vectors differ most. One that is not needed is all zeros. */
export function widestDirections(vectors: readonly Vector[]): Vector[] {
  const rows = sparseFrom(vectors);
  // There are far fewer items than dimensions, so the work is done on the items' dot products, taken about their mean.
  const products = vectors.map((vector) => [...times(rows, Float64Array.from(vector))]);
  const means = mean(products, products.length);
  const middle = means.reduce((total, value) => total + value, 0) / means.length;
  const centred = products.map((row, at) => row.map((value, other) => value - means[at]! - means[other]! + middle));
  const { values, vectors: blends } = topSingular(sparseFrom(centred), 2);
  return blends.map((blend, at) => {
    // Items that do not differ at all still stand away from the origin.
    const fallback = at === 0 ? vectors[0]! : [];
    const direction = values[at]! > NOISE * middle ? [...combined(rows, blend)] : fallback;
    return unit(direction) ?? new Array<number>(rows.width).fill(0);
  });
}

function spreadOf(vectors: readonly Vector[]): number {
  const middle = mean(vectors, vectors[0]!.length);
  return vectors.reduce((total, vector) => total + distance(vector, middle) ** 2, 0);
}

/**
 * A flat floor along unit directions that are at right angles. The origin stays put, so a zero vector stands on it and
 * vectors add up on the floor as they do in the space. What it keeps is its share of the items' spread about their mean.
 */
export function shadowOf(vectors: readonly Vector[], directions: readonly Vector[], axes: string[]): Projection {
  const project = (vector: Vector) => pointOf(directions.map((direction) => denoised(dot(vector, direction))));
  const spread = spreadOf(vectors);
  return { axes, project, kept: spread > ROUNDING ? Math.min(1, spreadOf(vectors.map(project)) / spread) : 1 };
}
