import { type Eigenpair, largestPairs, normalise, type Operator, reaches } from './lanczos.ts';
import { ROUNDING } from './measures.ts';
import { combined, gramProducts, type Sparse, squaresOf } from './sparse.ts';

export interface Singular {
  values: number[];
  /** The right singular vectors: unit directions among the columns. */
  vectors: Float64Array[];
  /** The sum of the squares of all the singular values. */
  total: number;
  /** False when the steps ran out, which takes hundreds of rows and columns. Then all of it is only an estimate. */
  converged: boolean;
}

/** Eigenvalues this close, relative to their size, are one repeated value. */
const SAME = 1e-9;
/** Up to this many rows, extra care costs no time that anybody would notice. */
const FEW_ROWS = 2000;

/**
 * The `k` largest singular values and their vectors; beyond the matrix's rank, zeros. A vector's largest entry (the
 * first, of equals) is positive. A repeated value's vectors follow the rows in order, so disjoint texts get an axis each.
 * Each row counts as multiplied by its scale, which spares a copy. `onStep` is called at each pass over the matrix.
 */
export function topSingular(
  matrix: Sparse,
  k: number,
  scales: Float64Array = new Float64Array(matrix.height).fill(1),
  onStep?: () => void,
): Singular {
  const large = matrix.height > FEW_ROWS;
  const trace = squaresOf(matrix).reduce((sum, square, row) => sum + square * scales[row]! ** 2, 0);
  const gram = (size: number, product: Operator['apply']): Operator => ({
    size,
    trace,
    tolerance: large ? 1e-7 : 1e-11,
    apply(vector) {
      onStep?.();
      return product(vector);
    },
  });
  const products = gramProducts(matrix, scales);
  const amongRows = gram(matrix.height, products.amongRows);
  const amongColumns = gram(matrix.width, products.amongColumns);

  // Working among the columns reads the matrix once a step instead of twice, but its vectors can be far longer.
  const tall = large && matrix.width < 2 * matrix.height;
  const quick = allAtOnce(tall ? amongColumns : amongRows, k, large);
  const pairs = quick ?? oneByOne(amongRows, k);
  const found = pairs.map(({ value, vector }) => {
    if (quick && tall) return { value: Math.sqrt(value), vector };
    const stretched = combined(
      matrix,
      vector.map((value, row) => value * scales[row]!),
    );
    return { value: normalise(stretched), vector: stretched };
  });
  const values = Array.from({ length: k }, (_, at) => found[at]?.value ?? 0);
  const vectors = values.map((_, at) => signed(found[at]?.vector ?? new Float64Array(matrix.width)));
  return { values, vectors, total: trace, converged: !pairs.some(({ rough }) => rough) };
}

const vectorsOf = (pairs: readonly Eigenpair[]) => pairs.map(({ vector }) => vector);

/** The quick way, which gives null if a value is repeated or zero. */
function allAtOnce(gram: Operator, k: number, large: boolean): Eigenpair[] | null {
  const pairs = largestPairs(gram, k, scattered(gram.size, 0), []);
  // Working one by one would be slower and no nearer.
  if (pairs[0]?.rough) return pairs;
  const least = pairs[k - 1]?.value ?? 0;
  if (least <= ROUNDING * gram.trace) return null;
  if (pairs.some(({ value }, at) => at > 0 && value >= pairs[at - 1]!.value * (1 - SAME))) return null;
  // An unseen twin of the last value leaves the answer right, only less readable, and is slow to rule out.
  const doubted = large ? (pairs[k - 2]?.value ?? least) : least;
  return reaches(gram, doubted * (1 - SAME), scattered(gram.size, 1), vectorsOf(pairs)) ? null : pairs;
}

/** A scattered start finds a blend of the largest value's vectors. Starting again from the blend's first row unblends it. */
function oneByOne(gram: Operator, k: number): Eigenpair[] {
  const pairs: Eigenpair[] = [];
  while (pairs.length < k) {
    const [blend] = largestPairs(gram, 1, scattered(gram.size, pairs.length), vectorsOf(pairs));
    if (!blend || blend.value <= ROUNDING * gram.trace) break;
    const row = new Float64Array(gram.size);
    row[firstLarge(blend.vector, 1e-3)] = 1;
    pairs.push(blend.rough ? blend : (largestPairs(gram, 1, row, vectorsOf(pairs))[0] ?? blend));
  }
  return pairs;
}

/** A fixed vector with no pattern and no small entry, so that it leans a little towards every eigenvector. */
function scattered(size: number, seed: number): Float64Array {
  const vector = new Float64Array(size);
  let state = Math.imul(seed + 1, 0x9e3779b9);
  for (let at = 0; at < size; at++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    vector[at] = state / 2 ** 31 + Math.sign(state) / 2;
  }
  return vector;
}

/** The first entry that is at least this share of the largest. */
function firstLarge(vector: Float64Array, share: number): number {
  let largest = 0;
  for (let at = 0; at < vector.length; at++) if (Math.abs(vector[at]!) > largest) largest = Math.abs(vector[at]!);
  return vector.findIndex((value) => Math.abs(value) >= share * largest);
}

function signed(vector: Float64Array): Float64Array {
  // Subtracting from 0, unlike negating, makes no −0.
  if (vector[firstLarge(vector, 1 - 1e-6)]! < 0)
    for (let at = 0; at < vector.length; at++) vector[at] = 0 - vector[at]!;
  return vector;
}
