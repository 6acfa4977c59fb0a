import { expect, test } from 'vitest';
import {
  combined,
  gramProducts,
  sparseFrom,
  squaresOf,
  times,
  transposed,
  unitRows,
} from '../../../src/base/vectors/sparse.ts';

const matrix = sparseFrom([
  [3, 0, -4],
  [0, 0, 0],
  [0, 2, 0],
  [1, 0, 0],
]);

test('only entries that are not zero are kept', () => {
  expect([[...matrix.starts], [...matrix.columns], [...matrix.values]]).toEqual([
    [0, 2, 2, 3, 4],
    [0, 2, 1, 0],
    [3, -4, 2, 1],
  ]);
});

test('products from either side', () => {
  expect([...times(matrix, Float64Array.of(1, 10, 100))]).toEqual([-397, 0, 20, 1]);
  expect([...combined(matrix, Float64Array.of(1, 10, 100, 1000))]).toEqual([1003, 200, -4]);
  const { amongColumns, amongRows } = gramProducts(matrix, new Float64Array(matrix.height).fill(1));
  const products = [amongColumns(Float64Array.of(1, 10, 100)), amongRows(Float64Array.of(1, 10, 100, 1000))];
  expect(products.map((product) => [...product])).toEqual([
    [-1190, 40, 1588],
    [3025, 0, 400, 1003],
  ]);
});

test('transposing turns rows into columns', () => {
  expect(transposed(matrix)).toEqual(
    sparseFrom([
      [3, 0, 0, 1],
      [0, 0, 2, 0],
      [-4, 0, 0, 0],
    ]),
  );
});

test('unit rows have length 1, unless they are empty', () => {
  expect([...squaresOf(matrix)]).toEqual([25, 0, 4, 1]);
  expect([...squaresOf(unitRows(matrix))]).toEqual([1, 0, 1, 1].map((each) => expect.closeTo(each, 14)));
});
