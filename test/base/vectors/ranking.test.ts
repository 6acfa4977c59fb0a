import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rank } from '../../../src/base/vectors/ranking.ts';

const order = (...args: Parameters<typeof rank>) =>
  rank(...args)
    .map((place) => `${place.rank}:${place.index}`)
    .join(' ');

test('ties share a rank and stand in index order', () => {
  expect(order([5, 2, 1, 2], 'lowest')).toEqual('1:2 2:1 2:3 4:0');
  expect(order([5, 2, 1, 2], 'highest')).toEqual('1:0 2:1 2:3 4:2');
});

test('rounding error breaks no tie, even at the last place shown', () => {
  expect(order([0.1 + 0.2, 0.3, 1], 'lowest')).toEqual('1:0 1:1 3:2');
  expect(order([0.1 + 0.2, 0.3, 1], 'lowest', 1)).toEqual('1:0');
  expect(order([0.3, 0.1 + 0.2, 0], 'highest', 1)).toEqual('1:0');
});

test('a small real difference is no tie', () => {
  expect(order([2e-20, 1e-20], 'lowest')).toEqual('1:1 2:0');
});

test('NaN is left out, and no places may be asked for', () => {
  expect(order([NaN, 1, NaN], 'highest', 2)).toEqual('1:1');
  expect(order([1, 2], 'highest', 0)).toEqual('');
});

test('a rank is one more than the number of better scores, and the top few are the start of the whole', async () => {
  const score = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constant(NaN));
  const blurred = fc.tuple(score, fc.constantFrom(1, 1, 1 + 1e-15, 1 - 1e-15));
  const direction = fc.constantFrom('lowest', 'highest');
  await fc.assert(
    fc.property(fc.array(blurred, { maxLength: 40, size: 'max' }), direction, fc.nat(12), (entries, first, top) => {
      const scores = entries.map(([exact, blur]) => exact * blur);
      const whole = rank(scores, first);
      for (const place of whole) {
        const [own] = entries[place.index]!;
        expect(place.rank).toBe(
          1 + entries.filter(([other]) => (first === 'lowest' ? other < own : other > own)).length,
        );
      }
      expect(whole).toHaveLength(scores.filter((each) => !Number.isNaN(each)).length);
      expect(rank(scores, first, top)).toEqual(whole.slice(0, top));
    }),
    { numRuns: 300 },
  );
});
