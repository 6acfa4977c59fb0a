import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn, lessonFor } from '../../../electron/resources.ts';
import { Phrase } from '../../../src/base/format/phrase.ts';
import { axisOf } from '../../../src/base/text/axis.ts';
import { onPlan } from '../../../src/engine/floor/plan.ts';
import { runQuery } from '../../../src/engine/query.ts';
import { ROUNDS } from '../../../src/engine/rounds/index.ts';
import { exerciseOf } from '../../../src/model/exercise/exercise.ts';
import { DEFAULT_ROOM, headroom, isInside } from '../../../src/model/room/room.ts';
import { classroomOf } from '../../../src/script/classroom.ts';
import { itemCalculation, matchCalculation, queryCalculation } from '../../../src/script/parts/calculations.ts';
import { scriptOf } from '../../../src/script/script.ts';
import { sessionWith } from '../../samples.ts';

const word = fc.constantFrom(
  ...'cat dog the data Data. people library! car café кот 图书馆 数据 مكتبة 😀 42 − + blorple constructor'.split(' '),
  '',
);
const phrase = (maxLength) => fc.array(word, { maxLength, size: 'max' }).map((words) => words.join(' '));
const document = fc.record({
  title: word,
  text: phrase(20),
  group: fc.constantFrom(undefined, undefined, '', 'a', 'b'),
});
const parts = fc.record({
  title: word,
  documents: fc.oneof(...[2, 8, 60].map((maxLength) => fc.array(document, { minLength: 1, maxLength, size: 'max' }))),
  axes: fc.array(word.map(axisOf), { minLength: 2, maxLength: 3 }),
  queries: fc.array(phrase(4), { maxLength: 2 }),
});

const BROKEN = /NaN|Infinity|undefined|\de[-+−]\d|\.\d{7}/;
function faultsIn(shown) {
  if (shown instanceof Phrase) return faultsIn(`${shown}`);
  if (typeof shown === 'number') return Number.isFinite(shown) ? [] : [shown];
  if (typeof shown === 'string') return BROKEN.test(shown) ? [shown] : [];
  return Object.values(shown ?? {}).flatMap(faultsIn);
}

function teach(plain, kind, unit) {
  const rounds = [
    { kind: 'count', unit: false },
    { kind, unit },
  ];
  const lesson = lessonFor({ exercise: { ...plain, pace: 'brief', rounds }, room: DEFAULT_ROOM });
  const stage = lesson.stages[2];
  const { space, plan } = stage;
  const audience = classroomOf(sessionWith());
  const steps = scriptOf(lesson, sessionWith().options).steps.filter((step) => step.id.startsWith(kind));
  const answers = plain.queries.map(({ text }) => runQuery(space, text));
  expect(
    faultsIn([
      steps.map((step) => [step.slide(audience), step.notes(audience)]),
      space.items.slice(-3).map((item) => itemCalculation(stage, item)),
      answers.map((answer) => [
        queryCalculation(answer),
        answer.matches[0] && matchCalculation(stage, answer, answer.matches[0].item),
      ]),
    ]),
  ).toEqual([]);

  expect(space.assignable ?? space.items.filter((item) => item.kind !== 'marker')).toHaveLength(plain.documents.length);
  expect(plan.tape.needs).toBeUndefined();
  const standable = ({ point }) =>
    point[2] >= 0 && point[2] <= headroom(DEFAULT_ROOM) + 1e-6 && isInside(DEFAULT_ROOM, onPlan(plan, point));
  expect(plan.raw.filter((spot) => !standable(spot))).toEqual([]);
}

test.each(ROUNDS.slice(1).map(({ kind }) => kind))('%s can be switched on for any exercise', async (kind) => {
  teach(builtIn(), kind, true);
  await fc.assert(
    fc.property(parts, fc.boolean(), (some, unit) => teach(exerciseOf(some), kind, unit)),
    { numRuns: 30 },
  );
});
