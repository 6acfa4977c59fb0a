import type { Vector } from './vector.ts';

/** Compressed sparse rows. Row r has the entries from `starts[r]` up to `starts[r + 1]`, in no order of column. */
export interface Sparse {
  height: number;
  width: number;
  starts: Int32Array;
  columns: Int32Array;
  values: Float64Array;
}

export function sparseFrom(rows: readonly Vector[]): Sparse {
  const width = rows[0]?.length ?? 0;
  const starts = new Int32Array(rows.length + 1);
  const columns = new Int32Array(rows.length * width);
  const values = new Float64Array(columns.length);
  let size = 0;
  rows.forEach((row, index) => {
    for (let column = 0; column < width; column++) {
      if (row[column] === 0) continue;
      columns[size] = column;
      values[size++] = row[column]!;
    }
    starts[index + 1] = size;
  });
  return { height: rows.length, width, starts, columns: columns.subarray(0, size), values: values.subarray(0, size) };
}

/** Where each key's run would start if the keys, all below `range`, were sorted. Negative keys are left out. */
export function startsOf(keys: Int32Array, range: number): Int32Array {
  const starts = new Int32Array(range + 1);
  for (let at = 0; at < keys.length; at++) if (keys[at]! >= 0) starts[keys[at]! + 1]!++;
  for (let key = 0; key < range; key++) starts[key + 1]! += starts[key]!;
  return starts;
}

export function transposed({ height, width, starts, columns, values }: Sparse): Sparse {
  const turnedStarts = startsOf(columns, width);
  const next = turnedStarts.slice();
  const rows = new Int32Array(columns.length);
  const turned = new Float64Array(columns.length);
  for (let row = 0; row < height; row++) {
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) {
      const to = next[columns[at]!]!++;
      rows[to] = row;
      turned[to] = values[at]!;
    }
  }
  return { height: width, width: height, starts: turnedStarts, columns: rows, values: turned };
}

// The two loops that every product is made of, over the entries from `start` up to `end`.

function gather(columns: Int32Array, values: Float64Array, start: number, end: number, vector: Float64Array): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += values[at]! * vector[columns[at]!]!;
  return sum;
}

function scatter(
  columns: Int32Array,
  values: Float64Array,
  start: number,
  end: number,
  factor: number,
  sum: Float64Array,
): void {
  for (let at = start; at < end; at++) sum[columns[at]!]! += factor * values[at]!;
}

/** Adds a multiple of one row to a dense vector. */
export function addRow({ starts, columns, values }: Sparse, row: number, factor: number, sum: Float64Array): void {
  scatter(columns, values, starts[row]!, starts[row + 1]!, factor, sum);
}

/** Each row's dot product with the vector. */
export function times({ height, starts, columns, values }: Sparse, vector: Float64Array): Float64Array {
  const products = new Float64Array(height);
  for (let row = 0; row < height; row++)
    products[row] = gather(columns, values, starts[row]!, starts[row + 1]!, vector);
  return products;
}

/** The sum of the rows, each multiplied by its factor. */
export function combined(matrix: Sparse, factors: Float64Array): Float64Array {
  const sum = new Float64Array(matrix.width);
  for (let row = 0; row < matrix.height; row++) addRow(matrix, row, factors[row]!, sum);
  return sum;
}

/**
 * For multiplying by a matrix and its transpose, in either order, many times over. Each row counts as multiplied by its
 * scale. The work on a row is a closure over arrays that never change. For a thread's first matrix V8 compiles their
 * addresses into it, which nearly halves its time.
 */
export function gramProducts({ height, width, starts, columns, values }: Sparse, scales: Float64Array) {
  const [across, sum, down] = [new Float64Array(width), new Float64Array(width), new Float64Array(height)];
  const bothWays: RowWork = (row, start, end) =>
    scatter(
      columns,
      values,
      start,
      end,
      gather(columns, values, start, end, across) * scales[row]! * scales[row]!,
      sum,
    );
  const intoColumns: RowWork = (row, start, end) =>
    scatter(columns, values, start, end, down[row]! * scales[row]!, sum);
  const intoRows: RowWork = (row, start, end) =>
    void (down[row] = gather(columns, values, start, end, sum) * scales[row]!);
  return {
    /** `combined(matrix, times(matrix, vector))`, reading each row only once. */
    amongColumns(vector: Float64Array): Float64Array {
      across.set(vector);
      sum.fill(0);
      eachRow(starts, bothWays);
      return sum.slice();
    },
    /** `times(matrix, combined(matrix, vector))`. */
    amongRows(vector: Float64Array): Float64Array {
      down.set(vector);
      sum.fill(0);
      eachRow(starts, intoColumns);
      eachRow(starts, intoRows);
      return down.slice();
    },
  };
}

type RowWork = (row: number, start: number, end: number) => void;

function eachRow(starts: Int32Array, work: RowWork): void {
  for (let row = 0; row < starts.length - 1; row++) work(row, starts[row]!, starts[row + 1]!);
}

/** Each row's dot product with itself. */
export function squaresOf({ height, starts, values }: Sparse): Float64Array {
  const squares = new Float64Array(height);
  for (let row = 0; row < height; row++) {
    let sum = 0;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) sum += values[at]! * values[at]!;
    squares[row] = sum;
  }
  return squares;
}

/** What makes each row's length 1. A row of zeros stays as it is. */
export function unitScalesOf(matrix: Sparse): Float64Array {
  return squaresOf(matrix).map((square) => (square === 0 ? 0 : 1 / Math.sqrt(square)));
}

export function unitRows(matrix: Sparse): Sparse {
  const { height, starts, values } = matrix;
  const scales = unitScalesOf(matrix);
  const units = new Float64Array(values.length);
  for (let row = 0; row < height; row++)
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) units[at] = values[at]! * scales[row]!;
  return { ...matrix, values: units };
}
