import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn } from '../../../electron/resources.ts';
import { lessonOf } from '../../../src/engine/lesson.ts';
import { adviceFor } from '../../../src/engine/positions.ts';
import { findQueries } from '../../../src/engine/query-finder.ts';
import { suggestAxes, type Suggestion } from '../../../src/features/authoring/suggest.ts';
import { exerciseOf } from '../../../src/model/exercise/exercise.ts';
import { exerciseSchema } from '../../../src/model/exercise/schema.ts';
import { DEFAULT_ROOM } from '../../../src/model/room/room.ts';
import { TEXTS } from './texts.ts';

const documentsOf = (texts: string[]) => texts.map((text) => ({ title: '', text }));
const wordsOf = ({ axes }: Suggestion) => axes.map((axis) => axis.words[0]!);
const suggest = (texts: string[], room = DEFAULT_ROOM) => suggestAxes(documentsOf(texts), room);

test('finds the floor exercise’s own words, in any order of documents', () => {
  const { documents } = builtIn();
  const [top] = suggestAxes(documents, DEFAULT_ROOM);
  expect(wordsOf(top!)).toEqual(['data', 'people', 'library']);
  expect(top!.counts.map((row) => row.join(''))).toEqual(['013', '530', '513', '060', '600', '122']);
  expect(top!.reasons).toEqual([
    'Nobody at the origin',
    '“data data people” changes winner',
    'No shared spots',
    'Every height within reach',
  ]);
  expect(wordsOf(suggestAxes(documents.toReversed(), DEFAULT_ROOM)[0]!)).toEqual(['data', 'people', 'library']);
});

test.each([
  ['history', 'king church peasants', 'the to and in'],
  ['biology', 'cell water oxygen', 'the of and it'],
  ['spanish', 'río montaña mar', 'el la es y de está este hay'],
  ['russian', 'город море лес', 'и в на это был мы'],
  ['japanese', '猫 魚 犬', 'の は が に い ます です 私'],
  ['french', 'pain lait fromage', 'le du est c’est il les'],
  ['german', 'Zug Fahrrad Auto', 'der das ist ein und'],
  ['chinese', '老师 学生 学校', '的 了 我 我们 很 是'],
] as const)('finds what the %s texts are about', (name, best, grammar) => {
  const suggestions = suggestAxes(TEXTS[name], DEFAULT_ROOM).map(wordsOf);
  expect(suggestions).toHaveLength(3);
  expect(suggestions[0]!.join(' ')).toBe(best);
  expect(suggestions.flat().filter((word) => grammar.split(' ').includes(word.toLowerCase()))).toEqual([]);
});

test('keeps out the function words of both languages in a mixed set', () => {
  const words = suggestAxes([...TEXTS.spanish, ...TEXTS.biology], DEFAULT_ROOM).flatMap(wordsOf);
  expect(words).toHaveLength(9);
  expect(words.filter((word) => /^(the|of|and|it|el|la|es|y|de)$/i.test(word))).toEqual([]);
});

test('turns to function words when the texts share nothing else, and says so', () => {
  const [top] = suggestAxes(TEXTS.unrelated, DEFAULT_ROOM);
  expect(wordsOf(top!)).toEqual(['a', 'the', 'and']);
  expect(top!.reasons).toContain('“a”, “the” and “and” say little about the subject');
});

test('spells words as the texts do', () => {
  const [top] = suggest(['Straße Straße Straße λόγος', 'Fire fire λόγος λόγος', 'Fire. Straße']);
  expect(wordsOf(top!)).toEqual(['Straße', 'λόγος', 'fire']);
});

test('never puts two forms of a word on two axes, but tells look-alikes apart', () => {
  expect(suggest(['cell cell cells', 'cells wall', 'wall wall cell']).map((one) => one.axes.length)).not.toContain(3);
  expect(wordsOf(suggest(['plant plant plant', 'planet planet', 'plane plant'])[0]!)).toEqual([
    'plant',
    'planet',
    'plane',
  ]);
});

test('prefers a height that the room can reach', () => {
  const texts = [
    [8, 0, 6, 0],
    [0, 8, 1, 2],
    [4, 4, 7, 0],
    [1, 2, 0, 1],
    [7, 2, 2, 2],
    [2, 6, 5, 1],
  ].map((row) => ['oak ', 'elm ', 'fir ', 'yew '].map((word, at) => word.repeat(row[at]!)).join(''));
  expect(wordsOf(suggest(texts, { ...DEFAULT_ROOM, reach: 1.2 })[0]!)[2]).toEqual('yew');
});

test('gives two axes for two words, and nothing for fewer', () => {
  const [flat, ...rest] = suggest(['cat cat cat', 'dog cat', 'dog dog']);
  expect([wordsOf(flat!), rest]).toEqual([['cat', 'dog'], []]);
  expect(flat!.reasons).toContain('Flat: no third word will do');
  for (const texts of [[], [''], ['…', '!'], ['cat', 'cat cat']]) expect(suggest(texts)).toEqual([]);
});

test('counts long texts in full where they mix spaced and unspaced scripts', () => {
  const texts = [
    [3, 0, 1],
    [1, 2, 0],
    [0, 1, 2],
  ].map(([cats, dna, dogs]) => ('猫が、'.repeat(cats!) + 'DNAは。'.repeat(dna!) + '犬の、'.repeat(dogs!)).repeat(500));
  const [top] = suggest(texts);
  expect(wordsOf(top!)).toEqual(['猫', 'DNA', '犬']);
  expect(top!.counts).toEqual([
    [1500, 0, 500],
    [500, 1000, 0],
    [0, 500, 1000],
  ]);
});

test('gives as many as are asked for', () => {
  expect([0, 1, 5].map((most) => suggestAxes(TEXTS.biology, DEFAULT_ROOM, most).length)).toEqual([0, 1, 5]);
});

test('whatever it says is true of the lesson that follows', async () => {
  const vocabulary = 'cat cats Dog dog the of río Río café İz ﬁsh co\u00adop it’s 7 猫 子猫 の ｶﾞｽ แมว город . -'.split(
    ' ',
  );
  const text = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...vocabulary) }, fc.string({ unit: 'binary', maxLength: 3 })),
    { maxLength: 40, size: 'max' },
  );
  const rooms = fc.constantFrom(DEFAULT_ROOM, { ...DEFAULT_ROOM, scale: 1 }, { ...DEFAULT_ROOM, width: 0.5, depth: 1 });
  await fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 10 }), rooms, (texts, room) => {
      const documents = documentsOf(texts.map((words) => words.join(' ')));
      const suggestions = suggestAxes(documents, room);
      for (const [at, suggestion] of suggestions.entries()) {
        const { axes, counts, reasons, queries } = suggestion;
        const lesson = lessonOf(exerciseSchema.parse(exerciseOf({ title: '', documents, axes, queries })), room);
        expect(counts).toEqual(lesson.stages[0].space.items.map((item) => item.vector));
        const ranges = axes.map((_, axis) => Math.max(...counts.map((row) => row[axis]!)));
        expect(ranges.at(-1)).toBe(Math.min(...ranges));
        expect([2, 3, 4]).toContain(reasons.length);
        expect(new Set(queries).size).toBe(5);

        const changing = findQueries(lesson).flatMap(({ text, outcome }) => (outcome === 'changes' ? text : []));
        expect(queries.some((query) => changing.includes(query))).toBe(changing.length > 0);
        const advised = lesson.stages.flatMap(adviceFor).map((advice) => advice.kind);
        const atOrigin = counts.filter((row) => !row.some(Boolean)).length;
        for (const reason of reasons) {
          if (reason.endsWith('at the origin')) expect(parseInt(reason) || 0).toBe(atOrigin);
          if (reason === 'No shared spots') expect(advised).not.toContain('same-spot');
          if (reason === 'Every height within reach') expect(advised.join()).not.toMatch(/reach|ceiling/);
          if (reason.includes('” changes winner')) expect(queries).toContain(/“(.*)”/u.exec(reason)![1]);
        }
        for (const earlier of suggestions.slice(0, at))
          expect(wordsOf(earlier).filter((word) => wordsOf(suggestion).includes(word)).length).toBeLessThan(2);
      }
    }),
    { numRuns: 40 },
  );
}, 30_000);
