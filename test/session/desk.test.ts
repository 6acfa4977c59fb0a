import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, lessonFor } from '../../electron/resources.ts';
import { applyCommand } from '../../src/session/desk.ts';
import { exerciseFileOf, readExchange, sessionFileOf } from '../../src/session/exchange.ts';
import { teachAgain } from '../../src/session/session.ts';
import { sessionSchema } from '../../src/session/schema.ts';
import { projectionOf } from '../../src/session/projection.ts';
import { secondsLeft } from '../../src/session/show.ts';
import { deskWith, exerciseWith, FLOOR, namesOf, run } from '../samples.ts';
import { anyEdit } from './commands.ts';

const [next, back, undo, redo] = ['next', 'back', 'undo', 'redo'].map((type) => ({ type }));
const go = (step) => ({ type: 'go', step });
const stepAfter = (...commands) => run(deskWith(), ...commands).session.progress.step;
const at = (now, desk, command) => applyCommand(desk, command, { now, lessonOf: lessonFor });

describe('the clicker', () => {
  test('stops at both ends', () => {
    expect([stepAfter(back), stepAfter(go('exit-answer'), next)]).toEqual(['welcome', 'exit-answer']);
  });

  test('passes over skipped steps, and those outside the cut', () => {
    expect(stepAfter({ type: 'set-options', changes: { skipped: ['rules'] } }, next)).toBe('teams');
    expect(stepAfter({ type: 'set-options', changes: { cut: 'short' } }, go('count'), next)).toBe('words-1');
  });

  test('first lifts a blank or a live query, and so never loses the place', () => {
    expect(stepAfter(go('teams'), { type: 'blank' }, next)).toBe('teams');
    const desk = run(deskWith(), go('teams'), { type: 'query', text: 'data ' }, next);
    expect([desk.session.progress.step, desk.passing.live, desk.session.answers.tried]).toEqual([
      'teams',
      null,
      ['data'],
    ]);
  });

  test('starts the timer on reaching the count', () => {
    const counting = at(1000, run(deskWith(), go('teams'), { type: 'present' }), next);
    expect(secondsLeft(counting.passing.timer, 31_000)).toBe(210);
    const paused = at(31_000, counting, { type: 'timer', action: 'pause' });
    expect(secondsLeft(at(90_000, paused, { type: 'timer', action: 'extend' }).passing.timer, 500_000)).toBe(270);
  });
});

test('when an edit removes the current step, the lesson goes back and never forward', () => {
  const queries = FLOOR.queries.toSpliced(1, 1);
  expect(stepAfter(go('1-raw-measure-library people'), { type: 'set-exercise', changes: { queries } })).toBe(
    '1-raw-reveal-data data data',
  );
});

describe('an edit in the middle of a lesson', () => {
  const vote = (stage, item) => ({ type: 'vote', stage, query: 'q', item, hands: item });

  test('never puts a document that the class has not met among those that it has', () => {
    expect(stepAfter(go('walk-2'), { type: 'remove-document', number: 1 })).toBe('walk-1');
    expect(stepAfter(go('walk-2'), { type: 'move-document', number: 3, to: 1 })).toBe('count');
    expect(stepAfter(go('walk-2'), { type: 'move-document', number: 5, to: 3 })).toBe('walk-2');
    expect(stepAfter({ type: 'move-document', number: 3, to: 2 }, go('walk-2'), undo)).toBe('walk-1');
  });

  test('leaves votes with their own round when another is switched off', () => {
    const rounds = [...FLOOR.rounds, { kind: 'tf', unit: false }, { kind: 'tfidf-plain', unit: false }];
    const desk = run(deskWith({ ...FLOOR, rounds }), go('tf-1-raw-reveal-library people'), {
      type: 'set-exercise',
      changes: { rounds: rounds.toSpliced(1, 1) },
    });
    expect(lessonFor(desk.session).stages[2].id).toBe('tfidf-plain-1-raw');
    expect(desk.session.progress.step).toBe('1-unit-reveal-data data');
  });

  test('leaves votes with their own documents and markers', () => {
    const prototypes = builtIn('13-prototypes');
    const { id } = lessonFor(deskWith(prototypes).session).stages.find((stage) => stage.choice.kind === 'prototypes');
    const desk = run(
      deskWith(prototypes),
      vote(id, 9),
      vote('1-raw', 1),
      { type: 'move-document', number: 1, to: 2 },
      { type: 'add-documents', documents: [{ title: '', text: '' }] },
    );
    expect(desk.session.answers.votes.map(({ item, hands }) => [item, hands])).toEqual([
      [10, 9],
      [2, 1],
    ]);
  });

  test('keeps a seated student’s marker low', () => {
    const seated = run(
      deskWith(),
      { type: 'set-class', names: namesOf(12) },
      { type: 'edit-student', id: 1, changes: { need: 'seated' } },
    );
    const [data, people, library] = FLOOR.axes;
    const { session } = run(seated, { type: 'set-exercise', changes: { axes: [data, library, people] } });
    const { plan } = lessonFor(session).stages[0];
    const { document, role } = session.students[0];
    expect([role, Math.max(plan.raw[document - 1].point[2], plan.unit[document - 1].point[2]) <= 1.2]).toEqual([
      'holder',
      true,
    ]);
  });
});

test('a class that skips the sphere does not close on it', () => {
  const desk = run(deskWith(), { type: 'set-options', changes: { skipped: ['1-unit-walk'] } }, go('exit-answer'));
  expect(JSON.stringify(projectionOf(desk, lessonFor(desk.session)))).not.toMatch(/sphere|same twine/);
});

test('a half-typed query that is put away is not kept', () => {
  expect(run(deskWith(), { type: 'query', text: 'dat' }, { type: 'query', text: null }).session.answers.tried).toEqual(
    [],
  );
});

describe('undo', () => {
  const facts = ({ session: { progress, ...rest } }) => rest;

  test('reverses every edit, and redo restores it', () => {
    const start = run(deskWith(exerciseWith(Array.from({ length: 14 }, (_, n) => [n % 4, n % 5, n % 3]))), {
      type: 'set-class',
      names: namesOf(9),
    });
    fc.assert(
      fc.property(fc.array(anyEdit, { maxLength: 10 }), (edits) => {
        const edited = run(start, ...edits);
        expect(sessionSchema.safeParse(edited.session).success).toBe(true);
        const count = edited.history.past.length - 1;
        const undone = run(edited, ...Array(count).fill(undo));
        expect(facts(undone)).toEqual(facts(start));
        expect(facts(run(undone, ...Array(count).fill(redo)))).toEqual(facts(edited));
      }),
    );
  });

  test('takes a run of keystrokes as one edit, and leaves the step alone', () => {
    const typed = ['A', 'Ad', 'Ada'].reduce(
      (desk, name, n) => at(n * 200, desk, { type: 'name-holder', document: 2, name }),
      deskWith(),
    );
    const undone = run(typed, next, undo);
    expect([typed.session.students[0].name, undone.session.students, undone.session.progress.step]).toEqual([
      'Ada',
      [],
      'rules',
    ]);
  });

  test('brings an exercise back at its own step, but not once a class has met the new one', () => {
    const other = { type: 'use-exercise', exercise: exerciseWith([[1, 2, 3]]), source: null };
    const back = run(deskWith(), go('rules'), other, go('walk-1'), undo).session;
    expect([back.exercise, back.progress.step]).toEqual([FLOOR, 'rules']);
    expect(run(deskWith(), other, { type: 'present' }, undo).session.exercise).toBe(other.exercise);
  });

  test('has nothing to undo after an edit that changed nothing', () => {
    expect(run(deskWith(), { type: 'set-options', changes: { cut: 'full' } }).history.past).toEqual([]);
  });
});

const taught = run(
  deskWith(),
  { type: 'set-class', names: namesOf(8) },
  { type: 'edit-student', id: 2, changes: { need: 'seated' } },
  { type: 'edit-student', id: 3, changes: { absent: true } },
  { type: 'claim', document: 3, counts: [5, 1, 4] },
  go('exit'),
).session;

test('teaching again keeps the set-up and drops the answers', () => {
  const again = teachAgain(taught, 5);
  expect(again).toMatchObject({
    exercise: taught.exercise,
    room: taught.room,
    progress: { step: 'welcome', taught: null },
    answers: { claims: [] },
  });
  expect(again.students.map(({ name, absent }) => [name, absent])).toEqual(namesOf(8).map((name) => [name, false]));
});

describe('an exported file', () => {
  test('leaves out names unless asked, and access needs always', () => {
    expect(sessionFileOf(taught, false)).not.toMatch(/Pupil|seated/);
    const { session } = readExchange(sessionFileOf(taught, true), 'a');
    expect(session).toEqual({ ...taught, students: taught.students.map((student) => ({ ...student, need: null })) });
  });

  test.each([
    ['', /is empty/],
    [exerciseFileOf(FLOOR).slice(0, 300), /damaged or cut off/],
    ['{"name":"package"}', /not saved by Vector Floor/],
    [exerciseFileOf(FLOOR).replace('"version": 1', '"version": 2'), /newer Vector Floor/],
    [exerciseFileOf({ ...FLOOR, axes: [] }), /damaged: its exercise.axes/],
    [
      sessionFileOf({ ...taught, students: [taught.students[0], taught.students[0]] }, false),
      /damaged: its session.students/,
    ],
  ])('is refused with the reason: %#', (text, reason) => {
    expect(() => readExchange(text, 'week.vectorfloor')).toThrow(reason);
  });
});
