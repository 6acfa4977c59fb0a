import * as fc from 'fast-check';
import { SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { combined, sparseFrom, times } from '../../../src/base/vectors/sparse.ts';
import { topSingular } from '../../../src/base/vectors/svd.ts';
import { dot } from '../../../src/base/vectors/vector.ts';

const near = (values: Iterable<number>, digits = 9) => [...values].map((value) => expect.closeTo(value, digits));
const HALF = Math.SQRT1_2;

function expectSingular(rows: number[][], values: number[], vectors: number[][]) {
  const found = topSingular(sparseFrom(rows), values.length);
  expect(found.values).toEqual(near(values));
  expect(found.vectors.map((vector) => [...vector])).toEqual(vectors.map((vector) => near(vector)));
}

/** The values are the given ones, and the vectors are theirs and at right angles. */
function expectRight(rows: number[][], k: number, all: number[], digits = 8) {
  const matrix = sparseFrom(rows);
  const { values, vectors, converged } = topSingular(matrix, k);
  expect(converged).toBe(true);
  expect(values).toEqual(near([...all, ...new Array(k).fill(0)].slice(0, k), 8));
  vectors.forEach((vector, at) => {
    const image = combined(matrix, times(matrix, vector));
    const error = Math.max(0, ...image.map((value, column) => Math.abs(value - values[at]! ** 2 * vector[column]!)));
    expect(error / (1 + values[0]! ** 2)).toBeCloseTo(0, digits);
    const products = vectors.map((other) => dot([...vector], [...other]));
    expect(products).toEqual(
      near(
        values.map((value, other) => (other === at && value > 0 ? 1 : 0)),
        digits,
      ),
    );
  });
}

const denseValues = (rows: number[][]) => new SingularValueDecomposition(rows, { autoTranspose: true }).diagonal;

test('a single text is its own topic', () => {
  expectSingular(
    [[3, 4]],
    [5, 0, 0],
    [
      [0.6, 0.8],
      [0, 0],
      [0, 0],
    ],
  );
});

test('identical texts have one topic', () => {
  expectSingular(
    new Array(4).fill([0.6, 0.8]),
    [2, 0],
    [
      [0.6, 0.8],
      [0, 0],
    ],
  );
});

test('empty texts, no texts and no words have none', () => {
  expectSingular(
    [
      [0, 0],
      [0, 0],
    ],
    [0],
    [[0, 0]],
  );
  expectSingular([], [0, 0], [[], []]);
  expectSingular([[], []], [0], [[]]);
});

test.each([2, 3, 7, 40])('%i disjoint texts take an axis each, in order', (size) => {
  const rows = Array.from({ length: size }, (_, row) =>
    Array.from({ length: 2 * size }, (_, at) => (at >> 1 === row ? HALF : 0)),
  );
  expectSingular(rows, [1, 1], rows.slice(0, 2));
});

test('a repeat of the last value asked for is not blended into it', () => {
  expectSingular(
    [
      [0, 1, 0],
      [2, 0, 0],
      [0, 0, 1],
    ],
    [2, 1],
    [
      [1, 0, 0],
      [0, 1, 0],
    ],
  );
});

test('the largest entry, or the first of equals, is positive', () => {
  expectSingular([[3, -4]], [5], [[-0.6, 0.8]]);
  expectSingular([[-1, 1]], [Math.SQRT2], [[HALF, -HALF]]);
});

const matrices = (height: number, width: number, entry: fc.Arbitrary<number>) =>
  fc
    .integer({ min: 1, max: width })
    .chain((size) =>
      fc.array(fc.array(entry, { minLength: size, maxLength: size }), { minLength: 1, maxLength: height, size: 'max' }),
    );

const copies = (rows: number[][], count: number) =>
  Array.from({ length: count }).flatMap((_, copy) =>
    rows.map((row) => Array.from({ length: count }).flatMap((_, at) => (at === copy ? row : row.map(() => 0)))),
  );

test('it agrees with a dense SVD', async () => {
  const any = fc.oneof(
    matrices(6, 6, fc.nat(1)),
    matrices(40, 40, fc.constantFrom(0, 0, 0, 0, 1)),
    matrices(30, 50, fc.integer({ min: -9, max: 9 })),
  );
  await fc.assert(
    fc.property(any, fc.integer({ min: 1, max: 4 }), (rows, k) => expectRight(rows, k, denseValues(rows))),
    { numRuns: 200 },
  );
});

test('every copy of a repeated value is found, even among texts that share a word', async () => {
  await fc.assert(
    fc.property(matrices(20, 12, fc.nat(3)), fc.integer({ min: 2, max: 4 }), fc.nat(1), (block, count, shared) => {
      const rows = copies(block, count).map((row) => [shared, ...row]);
      expectRight(rows, 3, denseValues(rows));
    }),
  );
});

test('thousands of rows are as right as a few, with or without a repeated value', async () => {
  const [block] = await fc.sample(
    fc.array(fc.array(fc.nat(2), { minLength: 40, maxLength: 40 }), { minLength: 1100, maxLength: 1100 }),
    1,
  );
  expectRight([...block!, ...block!], 3, denseValues([...block!, ...block!]), 6);
  expectRight(
    copies(block!, 2),
    3,
    denseValues(block!).flatMap((value) => [value, value]),
    6,
  );
});

test('a long chain of overlapping texts, whose values all but tie, stops with an estimate', () => {
  const size = 400;
  const rows = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size + 1 }, (_, at) => Number(at === row || at === row + 1)),
  );
  let passes = 0;
  const { values, converged } = topSingular(sparseFrom(rows), 3, undefined, () => passes++);
  expect(values).toEqual(
    near(
      [1, 2, 3].map((k) => 2 * Math.cos((k * Math.PI) / 2 / (size + 1))),
      3,
    ),
  );
  expect([passes, converged]).toEqual([300, false]);
});

test.each([
  ['few rows', 40, 20],
  ['many rows', 2100, 2],
])('scaled rows give what a scaled copy does, with %s', async (_, height, numRuns) => {
  const row = fc.tuple(fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }), fc.nat(4));
  await fc.assert(
    fc.property(fc.array(row, { minLength: height, maxLength: height }), (rows) => {
      const scales = Float64Array.from(rows, ([, scale]) => scale / 4);
      const found = topSingular(sparseFrom(rows.map(([cells]) => cells)), 3, scales);
      const copy = topSingular(sparseFrom(rows.map(([cells], at) => cells.map((cell) => cell * scales[at]))), 3);
      expect([...found.values, found.total]).toEqual(near([...copy.values, copy.total], 6));
      expect([...found.vectors[0]]).toEqual(near(copy.vectors[0], 6));
    }),
    { numRuns },
  );
});
