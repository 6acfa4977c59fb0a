// The sums of a first lesson, which the sheet, the phones and the student's own page all set.
import { joined } from '../../base/format/lists.ts';
import { figure, fixed, tuple } from '../../base/format/numbers.ts';
import { message, notation } from '../../base/format/phrase.ts';
import { distance, dot, length, unit, type Vector } from '../../base/vectors/vector.ts';
import type { Sum } from '../task.ts';
import { MEASURE_NAMES } from './rankings.ts';

export const gapsBetween = (a: Vector, b: Vector) => a.map((value, axis) => Math.abs(value - b[axis]!));

/** "√(1² + 2² + 2²) = 3". */
export function rootSum(values: Vector) {
  const squares = values.map((value) => notation`${figure(Math.abs(value), 2)}²`);
  return notation`√(${joined(squares, ' + ')}) = ${figure(length(values), 2)}`;
}

export const divided = (vector: Vector) =>
  notation`${tuple(vector)} ÷ ${figure(length(vector), 2)} = ${tuple(unit(vector) ?? vector, 2)}`;

export function products(a: Vector, b: Vector) {
  const each = a.map((value, axis) => notation`${figure(value)}×${figure(b[axis]!)}`);
  return notation`${joined(each, ' + ')} = ${figure(dot(a, b))}`;
}

export const quotient = (a: Vector, b: Vector) =>
  notation`${figure(dot(a, b))} ÷ (${figure(length(a), 2)} × ${figure(length(b), 2)}) = ${fixed(dot(a, b) / length(a) / length(b), 2)}`;

const blanks = (axes: number, blank: string, between: string) => new Array(axes).fill(blank).join(between);
const blankRoot = (axes: number) => `√( ${blanks(axes, '_²', ' + ')} ) = _`;

export function distanceSums(from: Vector): Sum[] {
  return [
    {
      label: MEASURE_NAMES.distance,
      blank: blankRoot(from.length),
      hint: message('distance.lead'),
      solve: ({ vector }) => ({ answer: [distance(vector, from)], working: rootSum(gapsBetween(from, vector)) }),
    },
  ];
}

export function unitSums(axes: number): Sum[] {
  const point = notation`( ${joined(new Array<string>(axes).fill('_'), message('format.between-blanks'))} )`;
  return [
    {
      label: message('sum.length'),
      blank: blankRoot(axes),
      hint: message('own-unit.length-hint'),
      solve: ({ vector }) => ({ answer: [length(vector)], working: rootSum(vector) }),
    },
    {
      label: message('sum.unit-vector'),
      blank: notation`${point} ÷ _ = ${point}`,
      hint: message('own-unit.unit-hint'),
      solve: ({ vector }) => unit(vector) && { answer: unit(vector)!, working: divided(vector) },
    },
  ];
}

export function cosineSums(query: Vector): Sum[] {
  return [
    {
      label: MEASURE_NAMES.dot,
      blank: `${blanks(query.length, '_ × _', ' + ')} = _`,
      hint: message('own-cosine.dot-hint'),
      solve: ({ vector }) => ({ answer: [dot(query, vector)], working: products(query, vector) }),
    },
    {
      label: MEASURE_NAMES.cosine,
      blank: '_ ÷ ( _ × _ ) = _',
      hint: message('own-cosine.hint', { length: figure(length(query), 2) }),
      solve: ({ vector }) =>
        unit(vector) && { answer: [dot(unit(query)!, unit(vector)!)], working: quotient(query, vector) },
    },
  ];
}
