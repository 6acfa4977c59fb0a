import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, builtInIds, lessonFor } from '../../../electron/resources.ts';
import { translated } from '../../../src/base/format/phrase.ts';
import { newStep } from '../../../src/model/exercise/added-step.ts';
import { queriesOf, documentsOf } from '../../../src/model/exercise/exercise.ts';
import { printableOf, partsOf } from '../../../src/views/paper/pack.ts';
import { PARTS } from '../../../src/views/paper/parts.ts';
import { paperNeeded } from '../../../src/views/paper/printing-plan.ts';
import { setupOf, stringsOf } from '../../../src/views/paper/setup.ts';
import { sheetsOf } from '../../../src/views/paper/sheet.ts';
import { slipsOf } from '../../../src/views/paper/slips.ts';
import { fingerprint, stampOf } from '../../../src/views/paper/stamp.ts';
import {
  anyExercise,
  anyRoom,
  sessionWith,
  exerciseWith,
  FLOOR,
  lessonIn,
  namesOf,
  ROOMS,
  edited,
  scriptFor,
} from '../../samples.ts';

const classOf = (size, exercise = FLOOR, room = ROOMS.seminar) =>
  edited(sessionWith(exercise, room), { type: 'set-class', names: namesOf(size) });
const packOf = (session) =>
  partsOf(lessonFor(session), session).map((part) => printableOf(part, lessonFor(session), session));
const sheetsFor = (session) => translated(sheetsOf(scriptFor(session), session.students));
const changedParts = (before, after) => {
  const [old, now] = [before, after].map((session) => packOf(session).map(fingerprint));
  return PARTS.filter((_, at) => old[at] !== now[at]);
};

function expectSound(session) {
  const lesson = lessonFor(session);
  const text = JSON.stringify(packOf(session), (_, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? 'NaN' : value,
  );
  expect(text).not.toMatch(/NaN|undefined|Infinity|"[^"]*[ (]\d\.\d{7}[^"]*"/);
  const { recipients } = sheetsFor(session);
  expect(
    recipients
      .map(({ name }) => name)
      .filter(Boolean)
      .sort(),
  ).toEqual(
    session.students
      .filter(({ role }) => role !== 'voter')
      .map(({ name }) => name)
      .sort(),
  );
  expect(new Set(recipients.map(({ item }) => item).filter(Boolean)).size).toBe(lesson.assignable.length);
  const sets = slipsOf(lesson);
  expect(sets).toHaveLength(lesson.stages.filter((stage) => stage.walked).length);
  for (const { marks, cut } of stringsOf(lesson))
    for (const mark of marks.filter(Boolean)) expect(cut).toBeGreaterThan(mark + 0.299);
}

test('any exercise, room and class give everybody paper, with no broken number', async () => {
  await fc.assert(
    fc.property(anyExercise, anyRoom, fc.nat(90), (exercise, room, size) => expectSound(classOf(size, exercise, room))),
    { numRuns: 40 },
  );
});

test.each(builtInIds())('%s has a sound pack', (id) => expectSound(classOf(20, builtIn(id))));

describe('sheets', () => {
  test('with no class list there is one for each document, with no name', () => {
    expect(
      sheetsFor(sessionWith())
        .recipients.map(({ name, item }) => `${name}${item}`)
        .join(),
    ).toEqual('1,2,3,4,5,6');
  });

  test('a document that nobody has gets a spare', () => {
    expect(sheetsFor(classOf(5)).recipients.at(-1)).toMatchObject({ item: 6, job: 'Stand-in' });
  });

  test('a lecture’s are in piles: teams, the query team, then one master for the seats', () => {
    const piles = sheetsFor(classOf(120)).recipients.map(({ pile }) => pile);
    expect(piles.filter((pile, at) => pile !== piles[at - 1])).toEqual([
      ...[...'123456'].map((number) => `Team ${number}`),
      'Query team',
      'For the seats',
    ]);
    expect(piles).toHaveLength(27);
  });

  test('hold no answer, and the front gives no hint of the remedy', () => {
    const { front, back, counting } = sheetsFor(classOf(24));
    expect(JSON.stringify([front, counting])).not.toMatch(/length|unit|normal|cosine|angle|direction|twice|same/i);
    expect(JSON.stringify(back)).toMatch(/Length.*Unit vector.*Cosine.*pasted into itself.*cosine of 0.2.*exactly 1/);
    expect(JSON.stringify([front, back])).not.toMatch(/Doc \d|\(\d, \d/);
  });

  test.each(builtInIds())(
    'of %s name no point, and ask nothing twice in the same words, however long the lesson',
    (id) => {
      const { front, back } = sheetsFor(
        edited(sessionWith(builtIn(id)), { type: 'set-options', changes: { minutes: 120 } }),
      );
      expect(JSON.stringify([front, back].flat().map((part) => part.question))).not.toMatch(/\(\d, \d|nurse/);
      for (const side of [front, back]) {
        const asked = side.flatMap((part) => part.names ?? part.question);
        expect(asked).toEqual([...new Set(asked)]);
      }
    },
  );

  test('keep their votes on the front past an added step, and print no point that it names', () => {
    const question = (id, after) => ({
      type: 'add-step',
      step: { ...newStep('question', id, after), heading: 'Discuss', text: 'Why is Doc 5 at (6, 0, 0)?' },
    });
    const { front, back } = sheetsFor(edited(sessionWith(), question('a', 'matrix'), question('b', 'formula')));
    expect(front[0].names).toContain('Nearest to “data data data”');
    expect(back.filter(({ kind }) => kind === 'lines')).toEqual([{ kind: 'lines', question: 'Discuss' }]);
  });

  test('have all the texts, or with many their own and a few others', () => {
    expect(sheetsFor(sessionWith()).items.map(({ texts }) => texts.length)).toEqual(Array(6).fill(6));
    const many = {
      ...FLOOR,
      documents: documentsOf(
        Array(10)
          .fill(FLOOR.documents.map(({ title, text }) => ({ title, text })))
          .flat(),
      ),
    };
    for (const [at, { texts }] of sheetsFor(sessionWith(many)).items.entries())
      expect([texts.includes(at + 1), texts.length > 3, texts.length < 12]).toEqual([true, true, true]);
  });

  test('state a group’s rule', () => {
    const axes = FLOOR.axes.with(0, { words: ['data', 'facts'], inflections: false });
    expect(sheetsFor(sessionWith({ ...FLOOR, axes })).counting.rules[0]).toEqual('“facts” also counts as “data”.');
  });

  test('are counted with the slips’ cuts', () => {
    expect(
      paperNeeded({ cards: 54, slips: 2, setup: 2, key: 9, signs: 11 }, scriptFor(classOf(120)), classOf(120)),
    ).toEqual({ sheets: 40, copies: 93, cuts: 7 });
  });
});

test('a document at the origin sits out the unit round', () => {
  const [, unit] = slipsOf(
    lessonIn(
      ROOMS.seminar,
      exerciseWith([
        [0, 0],
        [3, 4],
      ]),
    ),
    [],
  );
  expect(translated(unit.slips[0])).toMatchObject({ axes: [], advice: expect.stringContaining('Sit this round out') });
  expect(unit.slips[1].axes.map((way) => way.value)).toEqual(['0.6', '0.8']);
});

test('rounds that share a tape lay it once', () => {
  const rounds = [
    { kind: 'count', unit: false },
    { kind: 'tfidf', unit: false },
  ];
  const text = JSON.stringify(setupOf(lessonIn(ROOMS.seminar, { ...FLOOR, rounds }), []));
  expect(text.match(/Mark the origin/g)).toHaveLength(1);
  expect(text).toContain('Use the tape of round 1');
});

test('an access need changes no page', () => {
  const session = classOf(28);
  const needing = { ...session, students: session.students.map((student) => ({ ...student, need: 'seated' })) };
  expect(packOf(needing)).toEqual(packOf(session));
});

test('a change puts out of date only the parts that show it', () => {
  const session = classOf(28);
  const after = (command) => changedParts(session, edited(session, command));
  expect(after({ type: 'claim', document: 1, counts: [0, 1, 3] })).toEqual([]);
  expect(after({ type: 'edit-student', id: 1, changes: { name: 'Ada' } })).toEqual(['cards', 'coordinates']);
  expect(after({ type: 'set-options', changes: { largePrint: true } })).toEqual(['cards', 'slips']);
  expect(after({ type: 'set-exercise', changes: { queries: queriesOf(['data']) } })).toEqual(['cards', 'key', 'signs']);
  expect(after({ type: 'set-room', changes: { scale: 0.4 } })).toEqual(PARTS);
});

test('the stamp’s code tells two scales in one room apart', () => {
  const [a, b] = [0.4, 0.5].map((scale) => stampOf(lessonIn({ ...ROOMS.seminar, scale })));
  expect(a.code).not.toBe(b.code);
});
