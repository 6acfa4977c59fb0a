import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysOf } from '../../../src/base/text/words.ts';
import { byFrequency, readCorpus } from '../../../src/engine/matrix/corpus.ts';
import { stopWordsOf } from '../../../src/engine/matrix/forms.ts';
import { anyText, corpusOf, documentsOf } from './examples.ts';

function expectSameWords(texts: string[]) {
  const { types, tokens, starts } = corpusOf(texts);
  const words = texts.map((_, row) => [...tokens.subarray(starts[row], starts[row + 1])].map((type) => types[type]));
  expect(words).toEqual(texts.map(keysOf));
  expect(types).toEqual([...new Set(texts.flatMap(keysOf))]);
}

test("a corpus has exactly the floor's words", async () => {
  const text = fc.oneof(anyText, fc.string({ size: 'medium' }), fc.string({ unit: 'binary' }));
  await fc.assert(fc.property(fc.array(text), expectSameWords));
});

test('thousands of types stay apart', () => {
  expectSameWords([
    Array.from({ length: 9000 }, (_, at) => `${(at % 5000).toString(36)}${'x'.repeat(at % 10)}`).join(' '),
  ]);
});

test('progress rises to 1 in about a hundred steps, and can abandon the work', () => {
  const documents = documentsOf(new Array(1000).fill('red fox'));
  const told: number[] = [];
  readCorpus(documents, (done) => told.push(done));
  expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect([told.length, told.at(-1)]).toEqual([101, 1]);
  expect(() =>
    readCorpus(documents, () => {
      throw new Error('Cancelled');
    }),
  ).toThrow('Cancelled');
});

test("stop words are those of the corpus's language", async () => {
  expect((await stopWordsOf(corpusOf(['Der Hund ist mit der Katze', 'und sie sind im Garten']))).has('und')).toBe(true);
});

test('words are ordered by frequency, and equals by index, whether they are rare or common', async () => {
  const frequency = fc.oneof(fc.nat(3), fc.integer({ min: 510, max: 514 }), fc.nat());
  await fc.assert(
    fc.property(fc.array(frequency, { maxLength: 40, size: 'max' }), (all) => {
      const sorted = [...all.keys()].filter((at) => all[at] > 0).sort((a, b) => all[b] - all[a]);
      expect([...byFrequency(Int32Array.from(all))]).toEqual(sorted);
    }),
  );
});
