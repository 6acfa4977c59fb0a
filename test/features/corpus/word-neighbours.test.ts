import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysOf } from '../../../src/base/text/words.ts';
import { ppmiOf } from '../../../src/base/vectors/ppmi.ts';
import { dot, length } from '../../../src/base/vectors/vector.ts';
import { CoOccurrence } from '../../../src/features/corpus/co-occurrence.ts';
import { wordNeighbours } from '../../../src/features/corpus/word-neighbours.ts';
import { anyTexts, countsOf } from './examples.ts';

const PETS = ['the cat sleeps', 'the dog sleeps', 'cold rain falls'];
const words = (neighbours) => neighbours.map(({ word }) => word);

test('cat is like dog, though they never meet', () => {
  const { first, second } = wordNeighbours(new CoOccurrence(countsOf(PETS), 1), 'Cat', 5)!;
  expect(first).toEqual(
    ['the', 'sleeps'].map((word) => ({ word, rank: 1, score: Math.log2(3), frequency: 2, together: 1 })),
  );
  expect(second).toEqual([{ word: 'dog', rank: 1, score: 1, frequency: 1, together: 0 }]);
});

test('a stop word keeps its place in the window, and has no neighbours', () => {
  const counts = countsOf(['cats of Rome', 'cold rain'], { stopWords: new Set(['of']), stemming: true });
  expect(wordNeighbours(new CoOccurrence(counts, 1), 'cat', 5)).toMatchObject({ word: 'cats', first: [] });
  const wide = new CoOccurrence(counts, 2);
  expect(words(wordNeighbours(wide, 'cat', 5)!.first)).toEqual(['rome']);
  expect(['of', 'yak', '', 'cold rain'].map((text) => wordNeighbours(wide, text, 5))).toEqual([null, null, null, null]);
});

test.each([0, 1.5, 26, NaN])('a window of %d is refused', (reach) => {
  expect(() => new CoOccurrence(countsOf(PETS), reach)).toThrow('from 1 to 25 words');
});

test('in a larger corpus one chance meeting makes no neighbour', () => {
  const table = new CoOccurrence(
    countsOf([...new Array(3000).fill(['strong tea', 'cold rain']).flat(), 'tea typo']),
    2,
  );
  expect(words(wordNeighbours(table, 'tea', 5)!.first)).toEqual(['strong']);
  expect(words(wordNeighbours(table, 'typo', 5)!.first)).toEqual(['tea']);
});

test('scores are those of the whole table, written out', async () => {
  await fc.assert(
    fc.property(anyTexts, fc.integer({ min: 1, max: 4 }), (texts, reach) => {
      const lines = texts.map(keysOf);
      const types = [...new Set(lines.flat())];
      const met = types.map(() => types.map(() => 0));
      for (const line of lines)
        for (const [at, word] of line.entries())
          for (const [near, context] of line.entries())
            if (near !== at && Math.abs(near - at) <= reach) met[types.indexOf(word)]![types.indexOf(context)]!++;
      const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
      const rows = met.map((row) =>
        row.map((count, other) => ppmiOf(count, sum(row), sum(met[other]!), sum(met.flat()))),
      );
      const table = new CoOccurrence(countsOf(texts), reach);
      rows.forEach((row, own) => {
        const { first, second } = wordNeighbours(table, types[own]!, Infinity)!;
        const scores = (found) => Object.fromEntries(found.map(({ word, score }) => [word, score]));
        const expected = (all: number[]) =>
          Object.fromEntries(
            all.flatMap((score, at) => (score > 0 && at !== own ? [[types[at], expect.closeTo(score, 9)]] : [])),
          );
        expect(scores(first)).toEqual(expected(row));
        expect(scores(second)).toEqual(expected(rows.map((other) => dot(row, other) / length(row) / length(other))));
      });
    }),
  );
});
