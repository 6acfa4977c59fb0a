// The fixtures were saved by released versions. They are never changed, and every later version must open them whole.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_EDITS } from '../../src/model/exercise/exercise.ts';
import { readExported } from '../../src/model/exported.ts';
import { DEFAULT_OPTIONS } from '../../src/model/session/session.ts';
import { stepOf } from '../../src/script/script.ts';
import { summaryOf } from '../../src/views/paper/summary.ts';
import { wordsOn } from '../../src/views/slide-words.ts';
import { databaseIn, freshFolder, start } from '../app/start.ts';
import { scriptFor } from '../samples.ts';

const fixture = (name) => join(import.meta.dirname, '..', 'fixtures', 'formats', name);
const text = (name) => readFileSync(fixture(name), 'utf8');
const old = { ...JSON.parse(text('exercise-1.vectorfloor')), ...JSON.parse(text('session-1.vectorfloor')) };

const withIds = ({ queries, rounds, ...rest }) => ({
  ...rest,
  ...(queries && { queries: queries.map((text, at) => ({ id: `q${at + 1}`, text })) }),
  ...(rounds && { rounds: rounds.map(withIds) }),
});
const exercise = withIds(old.exercise);
const { cut, ...options } = old.session.options;
const session = {
  ...old.session,
  exercise: withIds(old.session.exercise),
  options: { ...options, minutes: 25 },
  answers: { ...old.session.answers, votes: old.session.answers.votes.map((vote) => ({ ...vote, poll: 'nearest' })) },
  progress: { ...old.session.progress, step: '1-raw-reveal-q1' },
};

test('exported files of version 1 open whole', () => {
  expect(readExported(text('exercise-1.vectorfloor'), '')).toMatchObject({ exercise });
  expect(readExported(text('session-1.vectorfloor'), '')).toMatchObject({ session });
});

test('a database of version 1 opens whole, at the step that it had reached', () => {
  const home = freshFolder();
  copyFileSync(fixture('database-1.db'), databaseIn(home));
  const { session: opened, storage, projected } = start({ home });

  const students = session.students.map((student) => ({ ...student, need: student.id === 2 ? 'seated' : null }));
  expect(opened).toMatchObject({ ...session, students, source: 'own', exported: { 'cards.pdf': 'abcd' } });
  expect(storage.library.get(storage.settings.get('defaultExercise'))).toMatchObject({ exercise });
  expect(storage.rooms.get('Room 12')).toMatchObject(session.room);
  expect(
    storage
      .listSessions()
      .map(({ id, deleted }) => `${id} ${deleted}`)
      .sort(),
  ).toEqual(['deleted true', 'taught false']);

  const { slide } = projected;
  expect(`${wordsOn(slide)}`).toMatch(/“fox fox”[^]*Your tape[^]*Votes for it: 4 of 4/);
});

const opened = (changes) =>
  readExported(JSON.stringify({ format: 'vector-floor', version: 1, session: { ...old.session, ...changes } }), '')
    .session;

test.each([
  ['count', 'count'],
  ['claim-2', 'claims'],
  ['words-2', 'words-d2'],
  ['walk-2', '1-raw-walk'],
  ['walk-3', 'matrix'],
  ['1-raw-place-hen owl', '1-raw-measure-q2'],
  ['formula', 'formula'],
  ['1-unit-reveal-hen owl', '1-unit-reveal-q2'],
  ['cooccurrence-1-raw-idea', 'cooccurrence-1-raw-idea'],
  ['cooccurrence-1-raw-walk', 'cooccurrence-1-unit-walk'],
  ['cooccurrence-1-raw-predict-fox', 'cooccurrence-1-unit-predict-q1'],
  ['exit-answer', 'exit-answer'],
])('a session of version 1 at %s opens at %s', (step, matching) => {
  const upgraded = opened({ progress: { ...old.session.progress, step } });
  expect(stepOf(scriptFor(upgraded), upgraded.progress.step).id).toBe(matching);
});

test('the skips of version 1 stay with their steps', () => {
  const upgraded = opened({
    options: { ...old.session.options, cut: 'full', skipped: ['doubling', 'cooccurrence-1-raw-predict-fox'] },
  });
  const [all, left] = [{ ...upgraded, options: DEFAULT_OPTIONS }, upgraded].map((each) =>
    scriptFor(each).taught.map(({ id }) => id),
  );
  expect(all.filter((id) => !left.includes(id))).toEqual(['doubling', 'cooccurrence-1-unit-predict-q1']);
});

test('a vote on a raw stage that was ranked by cosine is still judged by cosine', () => {
  const votes = [{ stage: 'cooccurrence-1-raw', query: 'fox', item: 2, hands: 9 }];
  const upgraded = opened({ answers: { ...old.session.answers, votes } });
  expect([upgraded.answers.votes[0].stage, summaryOf(upgraded).votes[0].tallies[0].right]).toEqual([
    'cooccurrence-1-unit',
    9,
  ]);
});

describe('version 2', () => {
  const { exercise } = JSON.parse(text('exercise-2.vectorfloor'));
  const { session } = JSON.parse(text('session-2.vectorfloor'));

  test('exported files open whole', () => {
    expect(readExported(text('exercise-2.vectorfloor'), '')).toMatchObject({ exercise });
    expect(readExported(text('session-2.vectorfloor'), '')).toMatchObject({ session });
  });

  test('a database opens whole, with its edits in force and its ballots counted', () => {
    const home = freshFolder();
    copyFileSync(fixture('database-2.db'), databaseIn(home));
    const { session: opened, storage, projected } = start({ home });

    const students = session.students.map((student) => ({ ...student, need: student.id === 2 ? 'seated' : null }));
    expect(opened).toMatchObject({ ...session, students, source: storage.settings.get('defaultExercise') });
    expect(storage.library.get(opened.source)).toMatchObject({ exercise });
    expect(storage.rooms.get('Room 12')).toMatchObject(session.room);
    expect(storage.bin.all()).toMatchObject([{ value: { document: { title: 'Spare', text: 'Some data.' } } }]);
    expect(storage.listSessions().filter(({ deleted }) => deleted)).toMatchObject([{ about: { name: 'Deleted' } }]);
    expect(scriptFor(opened).setAside).toEqual(NO_EDITS);
    // Two hands and one phone.
    expect(`${wordsOn(projected.slide)}`).toMatch(/“data library”[^]*3 of 3/);
  });
});
