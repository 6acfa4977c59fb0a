import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chordOf } from '../../src/base/vectors/measures.ts';
import { tapeReading } from '../../src/engine/positions.ts';
import { askedIn, findQueries } from '../../src/engine/query-finder.ts';
import { ranking, runQuery } from '../../src/engine/query.ts';
import { queriesOf } from '../../src/model/exercise/exercise.ts';
import { DEFAULT_ROOM } from '../../src/model/room/room.ts';
import { itemCalculation, matchCalculation } from '../../src/script/parts/calculations.ts';
import { changeOf, marginNote, outcomeOf, rankingTable } from '../../src/script/parts/rankings.ts';
import { anyExercise, exerciseWith, FLOOR, lessonIn } from '../samples.ts';

const lesson = lessonIn();
const [raw, unit] = lesson.stages;
const answer = (text) => runQuery(raw.space, text);
const places = (text, measure, space = raw.space) =>
  ranking(runQuery(space, text), measure).map(({ item, rank }) => [rank, item.number]);
const sums = ({ lines }) =>
  Object.fromEntries(lines.map(({ label, sum }) => [label, `${sum}`.replaceAll('\u00a0', ' ')]));

test('of the five queries only the third changes winner, and by too little for a tape', () => {
  const changes = FLOOR.queries.map(({ text }) => changeOf(raw, answer(text), unit, answer(text)));
  expect(changes).toEqual([undefined, undefined, 'The winner changes from Doc 6 to Doc 3.', undefined, undefined]);
  expect(`${marginNote(raw, answer('data library'))}`).toMatch(/only 11.cm/);
  expect(marginNote(raw, answer('data data'))).toBeUndefined();
});

test('ties share a rank and stand in document order', () => {
  expect(places('data library', 'distance')).toEqual([
    [1, 6],
    [2, 1],
    [3, 3],
    [4, 2],
    [4, 5],
    [6, 4],
  ]);
  expect(places('people people library', 'cosine').slice(0, 3)).toEqual([
    [1, 4],
    [1, 6],
    [3, 1],
  ]);
  expect(outcomeOf(unit, answer('people people library'))).toEqual('Doc 4 and Doc 6 tie for first.');
});

test('rounding spoils no exact match', () => {
  const [, sphere] = lessonIn(
    DEFAULT_ROOM,
    exerciseWith([
      [7, 7, 7],
      [3, 3, 3],
      [1, 0, 0],
    ]),
  ).stages;
  expect(outcomeOf(sphere, runQuery(sphere.space, 'fox hen owl'))).toEqual('Doc 1 and Doc 2 tie, as exact matches.');
});

test('a zero vector has no direction', () => {
  const { space } = lessonIn(
    DEFAULT_ROOM,
    exerciseWith([
      [0, 0, 0],
      [2, 0, 0],
    ]),
  ).stages[0];
  expect(places('fox', 'cosine', space)).toEqual([[1, 2]]);
  expect(places('books', 'distance')).toEqual([]);
  expect(outcomeOf(raw, answer('books'))).toEqual(
    'It has none of the words “data”, “people” or “library”, so it stays at the origin and ranks nothing.',
  );
});

test('the rankings show distance, and then cosine, angle and unit distance', () => {
  const first = (stage) =>
    rankingTable(stage, answer('data data data'), stage === raw ? ['score', 'tape'] : ['score', 'angle', 'chord'])
      .rows[1];
  expect(first(raw)).toMatchObject({ item: 6, cells: ['3.46', '1.73\u00a0m'] });
  expect(first(unit)).toMatchObject({ item: 2, cells: ['0.857', '31°', '0.53'] });
});

test('the arithmetic has the real numbers in it', () => {
  const [query, item] = [answer('data data data'), raw.space.items[5]];
  expect(sums(matchCalculation(raw, query, item))).toEqual({
    Distance: '√((3 − 1)² + (0 − 2)² + (0 − 2)²) = √12 = 3.464',
    'Tape reads': '3.464 × 0.50 m = 1.73 m',
  });
  expect(sums(matchCalculation(unit, query, item))).toMatchObject({
    Cosine: '3 ÷ (3 × 3) = 0.333, an angle of 70.5°',
    'Tape reads': '1.155 × 2.00 m = 2.31 m',
  });
  expect(sums(itemCalculation(unit, item))).toMatchObject({
    Length: '√(1² + 2² + 2²) = √9 = 3',
    Height: '0.667 × 2.00 m = 1.33 m',
    Move: '2.00 m − 1.50 m = 0.50 m',
  });
});

test('10 of the 19 short queries change winner', () => {
  const findings = findQueries(lesson);
  const numbers = (text) =>
    findings
      .filter((finding) => finding.text === text)
      .flatMap((finding) => [...finding.raw, ...finding.unit].map((item) => item.number));
  expect([findings.length, findings.filter((finding) => finding.outcome === 'changes').length]).toEqual([19, 10]);
  expect([numbers('data data'), numbers('people people people')]).toEqual([
    [6, 5],
    [6, 4],
  ]);
});

test('the class is asked one query with a wide margin, unless the exercise has one', () => {
  expect(askedIn(lesson, raw)).toEqual([...FLOOR.queries, { id: '~data data', text: 'data data' }]);
  const own = lessonIn(DEFAULT_ROOM, { ...FLOOR, queries: queriesOf(['people people']) });
  expect(askedIn(own, own.stages[0])).toEqual(own.exercise.queries);
});

test('the tape always agrees with the screen', async () => {
  await fc.assert(
    fc.property(anyExercise, (exercise) => {
      const [counts, sphere] = lessonIn(DEFAULT_ROOM, exercise).stages;
      for (const { text } of exercise.queries) {
        const found = runQuery(counts.space, text);
        for (const { item, distance } of ranking(found, 'distance'))
          expect(tapeReading(counts, found, item)).toBeCloseTo(distance * counts.plan.metresPerUnit, 9);
        for (const { item, cosine } of ranking(found, 'cosine'))
          expect(tapeReading(sphere, found, item)).toBeCloseTo(chordOf(cosine) * sphere.plan.unitTwine, 6);
      }
    }),
  );
});
