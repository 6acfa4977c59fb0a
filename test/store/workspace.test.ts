import { expect, test } from 'vitest';
import { deskWith, FLOOR, namesOf } from '../samples.ts';
import { freshHome, workspaceIn } from './home.ts';

const edit = { type: 'edit-document', number: 1, changes: { text: 'data' } };
const DAY = 24 * 60 * 60 * 1000;

function opened(progress = {}) {
  const workspace = workspaceIn(freshHome());
  const { session } = deskWith();
  workspace.open({ ...session, progress: { ...session.progress, ...progress } }, 'first');
  return workspace;
}

test.each([
  ['finished', { step: 'exit-answer', share: 1, taught: Date.now(), finished: true }],
  ['taught on another day', { step: 'count', share: 0.1, taught: Date.now() - DAY }],
])('editing the exercise of a session that was %s begins a new session', (_, progress) => {
  const workspace = opened(progress);
  workspace.apply(edit);
  expect(workspace.id).not.toBe('first');
  expect([workspace.sessions.get('first').exercise, workspace.session.exercise.documents[0].text]).toEqual([
    FLOOR,
    'data',
  ]);
});

test('a session being prepared or taught is edited in place', () => {
  for (const progress of [
    { step: 'exit-answer', share: 1 },
    { step: 'count', share: 0.1, taught: Date.now() },
  ]) {
    const workspace = opened(progress);
    workspace.apply(edit);
    expect(workspace.id).toBe('first');
  }
});

test('changing the exercise never wipes a class’s answers', () => {
  const workspace = opened();
  workspace.apply({ type: 'claim', document: 1, counts: [0, 1, 3] });
  workspace.apply({ type: 'use-exercise', exercise: { ...FLOOR, title: 'Other' }, source: null });
  expect([workspace.sessions.get('first').answers.claims.length, workspace.session.name]).toEqual([1, 'Other']);
});

test('the library’s own copy follows edits and their undoing, and no other session does', () => {
  const workspace = opened();
  workspace.exercises.set('mine', FLOOR);
  workspace.apply({ type: 'use-exercise', exercise: FLOOR, source: 'mine' });
  workspace.open(workspace.session, 'second');
  const texts = () =>
    [workspace.exercises.get('mine'), workspace.sessions.get('first').exercise].map(
      ({ documents }) => documents[0].text,
    );
  workspace.apply(edit);
  expect(texts()).toEqual(['data', FLOOR.documents[0].text]);
  workspace.apply({ type: 'undo' });
  expect(workspace.exercises.get('mine')).toEqual(FLOOR);
});

function finished() {
  const workspace = opened();
  for (const command of [
    { type: 'set-class', names: namesOf(8) },
    { type: 'edit-student', id: 1, changes: { absent: true } },
    { type: 'go', step: 'exit' },
    ...['present', 'next', 'end', 'back'].map((type) => ({ type })),
  ]) {
    workspace.apply(command);
  }
  return workspace;
}

test.each([
  edit,
  { type: 'set-class', names: ['Next section'] },
  { type: 'shuffle', seed: 0.5 },
  { type: 'set-room', changes: { width: 9 } },
  { type: 'use-exercise', exercise: FLOOR, source: null },
])('$type leaves a finished session as it was, wherever that is paged to', (command) => {
  const workspace = finished();
  const record = workspace.session;
  workspace.apply(command);
  expect(workspace.id).not.toBe('first');
  expect(workspace.sessions.get('first')).toEqual(record);
});

test('the same class goes on to another lesson with the same people missing', () => {
  const workspace = finished();
  workspace.apply({ type: 'use-exercise', exercise: { ...FLOOR, title: 'Other' }, source: null });
  expect(workspace.session.students[0].absent).toBe(true);
});

test('counts are never judged against axes that they were not given for', () => {
  const workspace = opened();
  workspace.apply({ type: 'claim', document: 2, counts: [5, 3, 0] });
  workspace.apply({ type: 'set-exercise', changes: { axes: FLOOR.axes.toReversed() } });
  expect([workspace.session.answers.claims, workspace.sessions.get('first').exercise.axes]).toEqual([[], FLOOR.axes]);
});

test('what is done outside the session is undone and redone first, until the next edit', () => {
  const workspace = opened();
  const done = [];
  workspace.apply(edit);
  workspace.reversibly(
    'deletion',
    () => done.push('deleted'),
    () => done.push('restored'),
  );
  for (const type of ['next', 'undo', 'redo']) workspace.apply({ type });
  workspace.tell('Deleted.', { undo: true });
  workspace.apply({ type: 'rename', name: 'Later' });
  expect(workspace.around.notice).toBeNull();
  workspace.apply({ type: 'undo' });
  expect([done, workspace.session.name, workspace.session.exercise.documents[0].text]).toEqual([
    ['deleted', 'restored', 'deleted'],
    FLOOR.title,
    'data',
  ]);
});
