import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCorpus } from '../../../src/engine/matrix/corpus.ts';
import { pickSample } from '../../../src/features/corpus/pick-sample.ts';
import { checkSample, exerciseFrom } from '../../../src/features/corpus/sample.ts';
import { LONGEST_TEXT } from '../../../src/model/exercise/limits.ts';
import { exerciseSchema } from '../../../src/model/exercise/schema.ts';
import { DEFAULT_ROOM } from '../../../src/model/room/room.ts';
import { anyTexts, documentsOf } from './examples.ts';

describe('a sample for the floor', () => {
  const texts = ['ship ship whale sea', 'whale whale sea', 'sea sea ship', 'ship whale '.repeat(9000), '…'];
  const documents = texts.map((text) => ({ title: '', text }));

  test('is a valid exercise, with a long text cut between words', () => {
    const exercise = exerciseSchema.parse(exerciseFrom('Moby Dick', documents, [0, 1, 2, 3], DEFAULT_ROOM));
    expect(exercise.axes.map((axis) => axis.words[0]).sort()).toEqual(['sea', 'ship', 'whale']);
    expect(exercise.documents[1]).toMatchObject({ title: 'Passage 2', text: texts[1] });
    expect(exercise.documents[3].text).toMatch(/ (ship|whale)$/);
    expect(exercise.documents[3].text.length).toBeGreaterThan(LONGEST_TEXT - 10);
  });

  test('says why it will not teach', () => {
    const faults = (picked, room = DEFAULT_ROOM) => checkSample(documents, picked, room).faults.join('\n');
    expect(faults([0, 1, 4])).toContain('Doc 3 has no text.');
    expect(faults([1, 3])).toContain('Doc 2 has over 400 words');
    expect(faults([0, 1, 2], { ...DEFAULT_ROOM, scale: 3 })).toMatch(/Doc 1.*floor/);
    expect(checkSample(documents, [4, 4], DEFAULT_ROOM)).toMatchObject({
      axes: [],
      faults: [expect.stringContaining('too few words')],
    });
  });

  test('is refused when it has no words for axes', () => {
    expect(() => exerciseFrom('Dots', documents, [4, 4], DEFAULT_ROOM)).toThrow('too few words');
  });
});

describe('picking from start to end', () => {
  const pick = (documents) => pickSample(readCorpus(documents), documents, DEFAULT_ROOM);
  const word = fc.oneof(
    { weight: 1, arbitrary: fc.constantFrom('whale', 'ship', 'captain', 'harpoon', 'sailor') },
    { weight: 6, arbitrary: fc.constantFrom('the', 'of', 'and', 'was') },
    { weight: 9, arbitrary: fc.noBias(fc.nat(3000)).map((number) => `w${number}`) },
  );
  const paragraph = fc.noBias(fc.array(word, { minLength: 20, maxLength: 50, size: 'max' }));

  test.each([1, 2, 3])('takes six paragraphs of a book that teach, and no heading (seed %i)', async (seed) => {
    const paragraphs = (await fc.sample(paragraph, { seed, numRuns: 120 })).map((words) => words.join(' '));
    const book = documentsOf(paragraphs.flatMap((text, at) => (at % 2 ? text : [`Chapter ${at}. The whale`, text])));
    const picked = pick(book);
    expect(picked.map((index) => paragraphs.includes(book[index].text))).toEqual(Array(6).fill(true));
    expect(checkSample(book, picked, DEFAULT_ROOM).faults).toEqual([]);
    expect([picked[0] < book.length / 3, picked[5] > (2 * book.length) / 3]).toEqual([true, true]);
  });

  test('takes different documents with words, in order, from any corpus', async () => {
    await fc.assert(
      fc.property(anyTexts, (texts) => {
        const picked = pick(documentsOf(texts));
        expect(picked).toEqual([...texts.keys()].filter((index) => picked.includes(index) && texts[index]));
        expect(picked.length > 1).toBe(texts.filter(Boolean).length > 1);
      }),
      { numRuns: 40 },
    );
  });
});
