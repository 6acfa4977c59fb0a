import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysOf } from '../../../src/base/text/words.ts';
import { distance, dot, isZero, length } from '../../../src/base/vectors/vector.ts';
import { idf, share, WEIGHTS } from '../../../src/base/vectors/weights.ts';
import { indexMatrix, nearestDocuments, search } from '../../../src/features/corpus/search.ts';
import { anyText, anyTexts, matrixOf } from './examples.ts';

const indexOf = (...args: Parameters<typeof matrixOf>) => indexMatrix(matrixOf(...args));
const rows = (matches) => matches.map(({ index }) => index);

test('each measure can have its own winner', () => {
  const found = search(indexOf(['cat', 'cat cat cat dog dog dog', `${'cat '.repeat(9)}owl`]), 'cat dog', 1);
  expect([found.distance, found.cosine, found.dot].map(rows)).toEqual([[0], [1], [2]]);
});

test('the words that earned a score add up to it', () => {
  const { dot, cosine, distance } = search(indexOf(['dog cat cat cat dog dog dog', 'owl']), 'cat', 2);
  expect(cosine[0]).toEqual({
    index: 0,
    rank: 1,
    score: 0.6,
    earned: [{ term: 'cat', value: expect.closeTo(0.6, 12) }],
  });
  expect(dot.map(({ earned }) => earned)).toEqual([[{ term: 'cat', value: 3 }], []]);
  expect(distance.map(({ earned }) => earned)).toEqual([[], [{ term: 'cat', value: 3 }]]);
});

test('words that add nothing are named, by cause', () => {
  const index = indexOf(['the cat ran', 'a cat ran', 'owl ran'], 'tfidf-plain', {
    stopWords: new Set(['the', 'of']),
    leastDocuments: 2,
  });
  expect(search(index, 'The Yak of owl ran yak', 5)).toEqual({
    unknown: ['yak'],
    dropped: ['the', 'of', 'owl'],
    weightless: ['ran'],
    terms: [],
    distance: [],
    dot: [],
    cosine: [],
  });
});

test('a query is stemmed and paired as the documents are', () => {
  const texts = ['dogs bite men', 'men bite dogs'];
  expect(search(indexOf(texts), 'men bite', 2).cosine.map(({ rank }) => rank)).toEqual([1, 1]);
  const found = search(indexOf(texts, 'count', { stemming: true, pairs: true }), 'men biting', 2);
  expect(found.terms.map(({ term }) => term)).toEqual(['men', 'bite', 'men bite']);
  expect(rows(found.cosine)).toEqual([1, 0]);
});

test("a document's neighbours include its twin, but not itself or an empty one", () => {
  const index = indexOf(['red fox', '', 'blue jay', 'red hen', 'Red fox!']);
  expect(nearestDocuments(index, 0, 9).map(({ index, score }) => [index, score])).toEqual([
    [4, 1],
    [3, 0.5],
    [2, 0],
  ]);
  expect(nearestDocuments(index, 1, 9)).toEqual([]);
});

test('scores are those of dense vectors, under every weight', async () => {
  await fc.assert(
    fc.property(anyTexts, anyText, fc.constantFrom(...WEIGHTS), (texts, query, weight) => {
      const words = texts.map(keysOf);
      const vectorOf = (keys: string[]) =>
        [...new Set(words.flat())].map(
          (axis) =>
            keys.filter((key) => key === axis).length *
            share(weight, keys.length) *
            idf(weight, words.length, words.filter((each) => each.includes(axis)).length),
        );
      const asked = vectorOf(keysOf(query));
      const found = search(indexOf(texts, weight), query, Infinity);
      const expected = (measure) =>
        isZero(asked)
          ? []
          : words
              .map((keys) => measure(vectorOf(keys), asked))
              .filter((score) => !Number.isNaN(score))
              .map((score) => expect.closeTo(score, 9));
      const scores = (matches) => matches.toSorted((a, b) => a.index - b.index).map(({ score }) => score);
      expect(scores(found.distance)).toEqual(expected(distance));
      expect(scores(found.dot)).toEqual(expected(dot));
      expect(scores(found.cosine)).toEqual(expected((a, b) => dot(a, b) / length(a) / length(b)));
      for (const { score, earned } of found.cosine)
        expect(earned.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(score, 9);
    }),
  );
});

test('a search gives the same by its postings as by reading the whole matrix', async () => {
  await fc.assert(
    fc.property(anyTexts, anyText, (texts, query) => {
      const index = indexMatrix(matrixOf(texts));
      const first = search(index, query, 10);
      while (!index.postings) search(index, 'cat', 1);
      expect(search(index, query, 10)).toEqual(first);
    }),
  );
});
