import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, lessonFor } from '../../electron/resources.ts';
import { teachAgain } from '../../src/app/session/teach-again.ts';
import { exerciseFileOf, readExported, sessionFileOf } from '../../src/model/exported.ts';
import { sessionSchema } from '../../src/model/session/schema.ts';
import { edited, exerciseWith, FLOOR, namesOf, sessionWith } from '../samples.ts';
import { anyEdit } from './commands.ts';
import { go, start, use } from './start.ts';

const stepAfter = async (...commands) => (await start().do(commands)).session.progress.step;

describe('the clicker', () => {
  test('stops at both ends', async () => {
    expect([await stepAfter('back'), await stepAfter(go('exit-answer'), 'next')]).toEqual(['', 'exit-answer']);
  });

  test('passes over skipped steps, and those that the time leaves out', async () => {
    expect(await stepAfter({ type: 'set-options', changes: { skipped: ['bag'] } }, go('why'), 'next')).toBe('rules');
    expect(await stepAfter({ type: 'set-options', changes: { minutes: 20 } }, go('count'), 'next')).toBe('1-raw-walk');
    expect(await stepAfter(go('own-distance'), 'next')).toBe('own-distance-answer');
  });

  test('first lifts a blank or a live query, and so never loses the place', async () => {
    expect(await stepAfter(go('teams'), 'blank', 'next')).toBe('teams');
    const { view } = await start().do(go('teams'), { type: 'query', text: 'data ' }, 'next');
    expect([view.progress.step, view.live, view.answers.tried]).toEqual(['teams', null, ['data']]);
  });
});

test('when an edit removes the current step, the lesson goes back and never forward', async () => {
  const queries = FLOOR.queries.toSpliced(1, 1);
  expect(await stepAfter(go('1-raw-measure-q2'), { type: 'set-exercise', changes: { queries } })).toBe('1-raw-closest');
});

describe('typing in the editor', () => {
  const editor = ['end', { type: 'open-screen', screen: 'edit' }];
  const retype = (text) => ({ type: 'edit-document', number: 3, changes: { text } });

  test('keeps the step through a half-typed word that would remove it', async () => {
    const typed = (text) => ({ type: 'set-exercise', changes: { queries: FLOOR.queries.with(1, { id: 'q2', text }) } });
    const user = await start().do(go('1-raw-measure-q2'), ...editor, typed('libr'), typed('library'), 'end');
    expect(user.session.progress.step).toBe('1-raw-measure-q2');
    expect((await user.do(typed('libr'), 'end')).session.progress.step).toBe('1-raw-closest');
  });

  test('goes back at once while the spots are hidden, so that a crash cannot leave the class past them', async () => {
    const user = await start().do(go('words-d3'), ...editor, retype('data'));
    expect(user.session.progress.step).toBe('count');
  });
});

describe('an edit in the middle of a lesson', () => {
  const vote = (stage, item) => ({ type: 'vote', poll: 'nearest', stage, query: 'q', item, hands: item });

  test('never shows the words of a document that the class has not met', async () => {
    expect(await stepAfter(go('walk-d3'), { type: 'remove-document', number: 1 })).toBe('walk-d3');
    expect(await stepAfter(go('walk-d3'), { type: 'remove-document', number: 3 })).toBe('count');
    expect(await stepAfter(go('words-d3'), { type: 'edit-document', number: 3, changes: { text: 'data' } })).toBe(
      'count',
    );
  });

  test('leaves votes with their own round when another is switched off', async () => {
    const rounds = [...FLOOR.rounds, { kind: 'tf', unit: false }, { kind: 'tfidf-plain', unit: false }];
    const { session } = await start().do(use({ ...FLOOR, rounds }), go('tf-1-raw-walk'), {
      type: 'set-exercise',
      changes: { rounds: rounds.toSpliced(1, 1) },
    });
    expect(lessonFor(session).stages[2].id).toBe('tfidf-plain-1-raw');
    expect(session.progress.step).toBe('1-unit-other-queries');
  });

  test('leaves votes with their own documents and markers', () => {
    const prototypes = sessionWith(builtIn('13-prototypes'));
    const { id } = lessonFor(prototypes).stages.find((stage) => stage.choice.kind === 'prototypes');
    const { answers } = edited(
      prototypes,
      vote(id, 9),
      vote('1-raw', 1),
      { type: 'move-document', number: 1, to: 2 },
      { type: 'add-documents', documents: [{ title: '', text: '' }] },
    );
    expect(answers.votes.map(({ item, hands }) => [item, hands])).toEqual([
      [10, 9],
      [2, 1],
    ]);
  });
});

test('a class that skips the sphere does not close on it', async () => {
  const user = await start().do({ type: 'set-options', changes: { skipped: ['1-unit-walk'] } }, go('exit-answer'));
  expect(JSON.stringify(user.projected)).not.toMatch(/sphere|same twine/);
});

describe('undo', () => {
  const facts = ({ session: { progress, ...rest }, storage }) => [
    rest,
    storage.library.all(),
    storage.bin.all().length,
  ];

  test('reverses every edit, with the library and the bin, and redo restores it', async () => {
    const exercise = exerciseWith(Array.from({ length: 14 }, (_, n) => [n % 4, n % 5, n % 3]));
    await fc.assert(
      fc.property(fc.array(anyEdit, { maxLength: 10 }), async (edits) => {
        const user = (await start().do(use(exercise), { type: 'set-class', names: namesOf(9) })).restart();
        const before = facts(user);
        for (const edit of edits) await user.try(edit, 'this');
        const after = facts(user);
        expect(sessionSchema.safeParse(user.session).success).toBe(true);
        while (user.view.undo) await user.do('undo');
        expect(facts(user)).toEqual(before);
        while (user.view.redo) await user.do('redo');
        expect(facts(user)).toEqual(after);
        user.stop();
      }),
      { numRuns: 50 },
    );
  });

  test('takes a run of keystrokes as one edit, and leaves the step alone', async () => {
    const user = start();
    for (const name of ['A', 'Ad', 'Ada']) await user.try({ type: 'rename', name });
    await user.do('next', 'undo');
    expect([user.session.name, user.session.progress.step, user.view.undo]).toEqual([
      FLOOR.title,
      'concept-length-before',
      null,
    ]);
  });

  test('brings an exercise back, but not once a class has met the new one', async () => {
    const other = exerciseWith([[1, 2, 3]]);
    expect((await start().do(use(other), 'undo')).session.exercise).toEqual(FLOOR);
    expect((await start().do(use(other), 'present', 'undo')).session.exercise).toEqual(other);
  });

  test('has nothing to undo after an edit that changed nothing', async () => {
    expect((await start().do({ type: 'set-options', changes: { minutes: null, skipped: [] } })).view.undo).toBeNull();
  });

  test('reverses what was done to other sessions in its turn, and its offer lapses with the next edit', async () => {
    const user = start();
    const first = user.id;
    await user.do('new-session', { type: 'delete-session', id: first });
    expect(user.view.notice.offer).toBe('undo');
    await user.do({ type: 'rename', name: 'Later' });
    expect(user.view.notice).toBeNull();
    await user.do('undo', 'undo', 'undo');
    expect(user.storage.listSessions()).toMatchObject([{ id: first, deleted: false }]);
  });
});

const taught = edited(
  sessionWith(),
  { type: 'set-class', names: namesOf(8) },
  { type: 'edit-student', id: 2, changes: { need: 'seated' } },
  { type: 'edit-student', id: 3, changes: { absent: true } },
  { type: 'claim', document: 3, counts: [5, 1, 4] },
);

test('teaching again keeps the set-up and drops the answers', () => {
  const again = teachAgain(taught, 5);
  expect(again).toMatchObject({
    exercise: taught.exercise,
    room: taught.room,
    progress: { step: '', taught: null },
    answers: { claims: [] },
  });
  expect(again.students.map(({ name, absent }) => [name, absent])).toEqual(namesOf(8).map((name) => [name, false]));
});

describe('an exported file', () => {
  test('leaves out names unless asked, and access needs always', () => {
    expect(sessionFileOf(taught, false)).not.toMatch(/Pupil|seated/);
    const { session } = readExported(sessionFileOf(taught, true), 'a');
    expect(session).toEqual({ ...taught, students: taught.students.map((student) => ({ ...student, need: null })) });
  });

  test.each([
    ['', /is empty/],
    [exerciseFileOf(FLOOR).slice(0, 300), /damaged or cut off/],
    ['{"name":"package"}', /not saved by Vector Floor/],
    [exerciseFileOf(FLOOR).replace('"version": 2', '"version": 3'), /newer Vector Floor/],
    [exerciseFileOf({ ...FLOOR, axes: [] }), /damaged: its exercise.axes/],
    [
      sessionFileOf({ ...taught, students: [taught.students[0], taught.students[0]] }, false),
      /damaged: its session.students/,
    ],
  ])('is refused with the reason: %#', (text, reason) => {
    expect(() => readExported(text, 'week.vectorfloor')).toThrow(reason);
  });
});

test('typing sends the console no word vectors again', async () => {
  const rounds = [...FLOOR.rounds, { kind: 'embeddings', unit: false }];
  const user = await start().do({ type: 'set-exercise', changes: { rounds } }, go('matrix'));
  const { resourceData } = user.view;
  await user.do({ type: 'set-exercise', changes: { title: 'Another' } });
  expect([user.view.resourceData === resourceData, 'wordVectors' in resourceData]).toEqual([true, true]);
});
