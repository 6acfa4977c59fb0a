import * as fc from 'fast-check';
import { stem } from 'porter2';
import { expect, test } from 'vitest';
import { keysOf } from '../../../src/base/text/words.ts';
import { matrixSize, matrixWindow, topTerms } from '../../../src/engine/matrix/matrix.ts';
import { anySwitches, anyTexts, matrixOf } from './examples.ts';

const TEXTS = ['the cat saw the cats', 'the dog saw cats', ''];
const ALL = { from: 0, count: Infinity };
const terms = (switches) => matrixWindow(matrixOf(TEXTS, 'count', switches), ALL, ALL).terms.map(({ term }) => term);

test('terms stand by frequency, then in the order met', () => {
  const { terms, cells } = matrixWindow(matrixOf(TEXTS), ALL, ALL);
  expect(terms.map(Object.values)).toEqual([
    ['the', 3, 2],
    ['saw', 2, 2],
    ['cats', 2, 2],
    ['cat', 1, 1],
    ['dog', 1, 1],
  ]);
  expect(cells).toEqual([
    [2, 1, 1, 1, 0],
    [1, 1, 1, 0, 1],
    [0, 0, 0, 0, 0],
  ]);
});

test('each switch changes the terms', () => {
  const stopWords = new Set(['the']);
  expect(terms({ stopWords })).toEqual(['saw', 'cats', 'cat', 'dog']);
  expect(terms({ stemming: true })).toEqual(['the', 'cats', 'saw', 'dog']);
  expect(terms({ leastDocuments: 2 })).toEqual(['the', 'saw', 'cats']);
  expect(terms({ stopWords, pairs: true }).slice(4)).toEqual(['cat saw', 'dog saw', 'saw cats']);
});

test('any mix of switches counts as a plain tally does', async () => {
  await fc.assert(
    fc.property(anyTexts, anySwitches, (texts, switches) => {
      const form = (term: string) => (switches.stemming ? term.split(' ').map(stem).join(' ') : term);
      const tallied = texts.map((text) => {
        const keys = keysOf(text);
        const pairs = switches.pairs ? keys.slice(1).map((key, at) => `${keys[at]} ${key}`) : [];
        return [...keys, ...pairs]
          .filter((term) => !term.split(' ').some((key) => switches.stopWords?.has(key)))
          .map(form);
      });
      const having = (term: string) => tallied.filter((row) => row.includes(term)).length;
      const { terms, cells } = matrixWindow(matrixOf(texts, 'count', switches), ALL, ALL);
      const names = terms.map(({ term }) => form(term));
      expect(names.toSorted()).toEqual(
        [...new Set(tallied.flat())].filter((term) => having(term) >= switches.leastDocuments).sort(),
      );
      expect(cells).toEqual(tallied.map((row) => names.map((name) => row.filter((term) => term === name).length)));
      expect(terms.map(({ documents }) => documents)).toEqual(names.map(having));
    }),
  );
});

test('TF divides by all the words of a text, stop words too', () => {
  expect(topTerms(matrixOf(TEXTS, 'tf', { stopWords: new Set(['the']) }), 1, 1)).toEqual([
    { term: 'dog', value: 1 / 4, count: 1 },
  ]);
});

test('a word that weighs nothing is a zero, and no top term', () => {
  const matrix = matrixOf(['the cat', 'the dog'], 'tfidf-plain');
  expect(matrixSize(matrix)).toEqual({ documents: 2, terms: 3, filled: 2, zeros: 1 - 2 / 6, largest: Math.LN2 / 2 });
  expect(topTerms(matrix, 0, 5).map(({ term }) => term)).toEqual(['cat']);
  expect(matrixSize(matrixOf([])).zeros).toBe(0);
});

test('a window stops at the edges', () => {
  const shown = matrixWindow(matrixOf(TEXTS), { from: 1, count: 9 }, { from: 3, count: 9 });
  expect(shown).toMatchObject({
    row: 1,
    column: 3,
    cells: [
      [0, 1],
      [0, 0],
    ],
  });
  expect(matrixWindow(matrixOf(TEXTS), { from: 50, count: 9 }, { from: -2, count: 1 })).toMatchObject({
    column: 0,
    cells: [],
  });
});
