import { expect, test } from 'vitest';
import { deskWith, FLOOR } from '../samples.ts';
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
  ['finished', { step: 'exit-answer', share: 1, taught: Date.now() }],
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
