import { expect, test } from 'vitest';
import { ppmi } from '../../src/vectors/ppmi.ts';

test('four times as often as chance is two bits', () => {
  expect(ppmi(4, 10, 10, 100)).toBe(2);
});

test('chance, less than chance, never, and an empty table are all 0', () => {
  expect([ppmi(1, 10, 10, 100), ppmi(1, 50, 50, 100), ppmi(0, 10, 10, 100), ppmi(0, 0, 0, 0)]).toEqual([0, 0, 0, 0]);
});
