import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn, builtInIds } from '../../../electron/resources.ts';
import { axisOf } from '../../../src/base/text/axis.ts';
import { flawsOf } from '../../../src/features/authoring/flaws.ts';
import { documentsOf, queriesOf } from '../../../src/model/exercise/exercise.ts';
import { DEFAULT_ROOM } from '../../../src/model/room/room.ts';
import { lessonIn } from '../../samples.ts';

const base = builtIn();
function flaws(changes) {
  const exercise = { ...base, ...changes };
  const queries = queriesOf(exercise.queries.map((query) => query.text ?? query));
  return flawsOf(lessonIn(DEFAULT_ROOM, { ...exercise, documents: documentsOf(exercise.documents), queries }));
}
const said = (changes) => flaws(changes).map((flaw) => flaw.text);
const only = (...texts: string[]) => ({ documents: texts.map((text) => ({ title: '', text })) });
const plus = (...texts: string[]) => ({ documents: [...base.documents, ...only(...texts).documents] });
const axes = (...words: string[]) => ({ axes: words.map(axisOf) });

test.each(builtInIds())('%s has none', (id) => {
  expect(said(builtIn(id))).toEqual([]);
});

test('empty documents are not also at the origin, copies or on one spot', () => {
  expect(said(plus('', ' … '))).toEqual(['Doc 7 and Doc 8 have no text.']);
  expect(said(only(''))).toEqual(['Doc 1 has no text.']);
});

test('documents at the origin are named once, and not as sharing it', () => {
  expect(flaws(plus('Cats.'))).toEqual([
    {
      text: 'Doc 7 has no axis word, and so stands at the origin with no direction.',
      remedy: 'Work “data”, “people” or “library” into its text, or choose other axis words.',
    },
  ]);
  expect(said(plus(...'abcdefgh'))).toEqual([
    'Doc 7, Doc 8, Doc 9 and 5 more have no axis word, and so stand at the origin with no direction.',
  ]);
});

test('copies are found through case and spacing, and are not also on one spot', () => {
  expect(said(plus(` ${base.documents[1]!.text.toUpperCase()}\n`))).toEqual(['Doc 2 and Doc 7 have the same text.']);
});

test('shared spots: at any height, or once normalised, but not in a brief lesson', () => {
  const above = plus('data people people');
  expect(said(above)).toEqual(['Doc 6 and Doc 7 share a spot on the floor.']);
  expect(said({ ...above, pace: 'brief' })).toEqual([]);
  const inLine = plus('people');
  expect(said(plus('people people'))).toEqual(['Doc 4 and Doc 7 share a spot once normalised.']);
  expect(said({ ...inLine, rounds: [{ kind: 'count', unit: false }] })).toEqual([
    'Doc 1 and Doc 7 share a spot on the floor.',
  ]);
});

test('an unsound axis is all that is said of where people stand', () => {
  expect(said(axes('data', ' ', '?'))).toEqual(['The y and height axes have no word.']);
  expect(said(axes('data', 'DATA', 'library'))).toEqual(['“data” is counted on more than one axis.']);
  expect(said(axes('data', 'poeple', 'census'))).toEqual(['“poeple” and “census” appear in no text.']);
  expect(said(axes('zebra', 'zebra'))).toEqual(['“zebra” is counted on more than one axis.']);
});

test('a word is repeated through a group or an inflection, but not by standing in a phrase', () => {
  const repeated = (word: string) => [`“${word}” is counted on more than one axis.`];
  expect(said({ axes: [{ words: ['data', 'people'], inflections: false }, axisOf('people')] })).toEqual(
    repeated('people'),
  );
  expect(said({ axes: [{ words: ['library'], inflections: true }, axisOf('libraries')] })).toEqual(
    repeated('libraries'),
  );
  expect(said(axes('data', 'test data', 'people')).join()).not.toContain('more than one axis');
});

test('a query with no axis word', () => {
  expect(said({ queries: ['data data people', '', 'cats', 'librarian'] })).toEqual([
    'The queries “cats” and “librarian” have no axis word.',
  ]);
  expect(said({ queries: ['cats'] })).toEqual(['The query “cats” has no axis word.']);
});

test('no change of winner: the query that it names mends it', () => {
  const queries = ['library'];
  expect(flaws({ queries, suggestions: [] })).toEqual([
    {
      text: 'No query changes winner when the class normalises.',
      remedy: 'Add the query “data data people”, which does.',
    },
  ]);
  expect(said({ queries: [...queries, 'data data people'] })).toEqual([]);
  expect(said({ queries, pace: 'brief' })).toEqual([]);
  expect(flaws({ ...only('data', 'people', 'library') })[0]!.remedy).toMatch(/^Let one text repeat/);
});

test('one document is too few', () => {
  expect(said(only('data people library'))).toEqual(['One document has nobody to be near.']);
});

test('a word that weighs nothing is not said to be missing', () => {
  expect(
    said({
      ...only('data people', 'data library', 'data'),
      pace: 'brief',
      rounds: [{ kind: 'tfidf-plain', unit: true }],
    }),
  ).toEqual([]);
});

test('any draft gets a few whole sentences, none twice', async () => {
  const word = fc.constantFrom('data', 'Data', 'people', 'library', '猫', '', ' ', '!');
  const text = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
  const axis = fc.record({ words: fc.array(word, { minLength: 1, maxLength: 2 }), inflections: fc.boolean() });
  const sound = fc.constant(base.axes);
  const draft = fc.record({
    documents: fc.array(fc.record({ title: text, text }), { minLength: 1, maxLength: 60, size: 'max' }),
    axes: fc.oneof(sound, fc.array(axis, { minLength: 2, maxLength: 3 })),
    queries: fc.array(text),
  });
  await fc.assert(
    fc.property(draft, (changes) => {
      const found = flaws(changes);
      expect(new Set(found.map((flaw) => flaw.remedy)).size).toBe(found.length);
      for (const { text, remedy } of found) {
        expect(`${text} ${remedy}`).toMatch(/^[A-Z“].{10,400}\.$/u);
        expect(`${text} ${remedy}`).not.toMatch(/undefined|“”/);
      }
    }),
  );
});
