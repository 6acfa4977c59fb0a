import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FLOOR, namesOf } from '../samples.ts';
import { freshFolder, go, HOUR, start } from './start.ts';

const claim = (counts) => ({ type: 'claim', document: 1, counts });
const retype = (number, text) => ({ type: 'edit-document', number, changes: { text } });
const library = (id) => ({ type: 'use-from-library', id });
const paste = (text) => [
  { type: 'paste', purpose: 'texts', text },
  { type: 'accept-texts', chosen: [0, 1], into: 'replace' },
];
const textsIn = (user) =>
  user.storage.library.all().map(({ value }) => value.exercise.documents.map(({ text }) => text));

/** A class of eight, taught as far as a step, with one count entered. */
const taught = (step) =>
  start().do({ type: 'set-class', names: namesOf(8) }, 'present', go('claim-d1'), claim([0, 1, 3]), go(step), 'end');

describe('a second section', () => {
  test('pressing F5 on a finished session asks, and by default begins afresh with none of the first’s names', async () => {
    const user = await taught('exit-answer');
    const [first, record] = [user.id, user.session];
    await user.do('present');
    expect(user.asked).toEqual(['Is this the same class?']);
    expect([user.projected.slide.heading, user.session.students]).toEqual(['The floor exercise', []]);
    await user.do(claim([9, 9, 9]));
    expect(user.restart().storage.sessions.get(first)).toEqual(record);
  });

  test('cancelling the question changes and projects nothing', async () => {
    const user = await taught('exit-answer');
    const before = [user.id, user.session];
    await user.do({ type: 'present', answer: null });
    expect([user.id, user.session, user.view.presenting]).toEqual([...before, false]);
  });

  test('continuing is asked once, even if the lesson is then ended by mistake', async () => {
    const user = await taught('walk-d2');
    user.clock.now += 24 * HOUR;
    await user.do({ type: 'present', answer: 'this' }, 'next', 'end', 'present', claim([1, 1, 3]));
    expect([user.asked.length, user.session.answers.claims, user.storage.listSessions().length]).toEqual([
      1,
      [{ document: 1, counts: [1, 1, 3] }],
      1,
    ]);
  });

  test('having continued to the end, the next F5 asks again', async () => {
    const user = await taught('exit-answer');
    await user.do({ type: 'present', answer: 'this' }, 'end', 'present');
    expect(user.asked).toHaveLength(2);
  });

  test.each([
    ['before presenting', [go('welcome'), 'present']],
    ['while presenting', ['present', go('welcome')]],
  ])('going back to the start of an unfinished lesson %s asks', async (_, commands) => {
    const user = await taught('exit');
    const first = user.id;
    await user.do(commands);
    expect([user.id === first, user.view.presenting, user.session.progress.step]).toEqual([false, true, 'welcome']);
    expect(user.storage.sessions.get(first).answers.claims).toHaveLength(1);
  });

  test('resuming after ending by mistake, or after a crash at any step, asks nothing', async () => {
    const ended = await (await taught('exit')).do('present', 'next');
    const again = await ended.restart().do('present');
    expect([ended.asked, again.asked, again.id, again.session.progress.step]).toEqual([
      [],
      [],
      ended.id,
      'exit-answer',
    ]);
  });

  test.each([
    ['exit', { type: 'set-class', names: namesOf(12) }],
    ['exit-answer', { type: 'remove-student', id: 2 }],
    ['exit-answer', { type: 'edit-student', id: 2, changes: { absent: true } }],
    ['exit-answer', { type: 'shuffle', seed: 0.5 }],
    ['exit-answer', { type: 'set-room', changes: { width: 9 } }],
    ['exit-answer', claim([4, 4, 4])],
    ['exit-answer', { type: 'query', text: 'data', settled: true }],
    ['walk-d1', retype(1, 'data')],
    ['walk-d1', { type: 'set-exercise', changes: { axes: FLOOR.axes.toReversed() } }],
  ])('at %s, %o asks, leaves the record as it was, and is undone whole', async (step, command) => {
    const user = await taught(step);
    const [first, record] = [user.id, user.session];
    await user.do(command);
    expect([user.asked.length, user.id === first, user.storage.sessions.get(first)]).toEqual([1, false, record]);
    await user.do('undo');
    const again = user.restart();
    expect([again.id, again.session, again.storage.listSessions().length, textsIn(again)]).toEqual([
      first,
      record,
      1,
      [],
    ]);
  });

  test('saying that an edit is for the same class does not answer for the next section', async () => {
    const user = await taught('exit-answer');
    await user.do({ type: 'remove-student', id: 2, answer: 'this' }, { type: 'remove-student', id: 3 }, 'present');
    expect(user.asked).toEqual(['Is this change for the same class?', 'Is this the same class?']);
  });

  test('notes, names of things and more queries are edited in place, however late', async () => {
    const user = await taught('walk-d3');
    const first = user.id;
    user.clock.now += 16 * HOUR;
    await user.do(
      {
        type: 'set-exercise',
        changes: { notes: 'Slower.', title: 'Week 2', queries: [...FLOOR.queries, { id: 'new', text: 'data' }] },
      },
      { type: 'set-room', changes: { name: 'Room 4' } },
    );
    expect([user.asked, user.id, user.session.progress.step]).toEqual([[], first, 'walk-d3']);
  });

  test('the same class goes on to another lesson with the same people missing, if the user says so', async () => {
    const user = await start().do({ type: 'set-class', names: namesOf(8) }, 'present');
    await user.do({ type: 'edit-student', id: 1, changes: { absent: true } }, 'end');
    await user.do({ ...library('11-length'), answer: 'same-class' });
    expect([user.session.students[0].absent, user.storage.listSessions().length]).toEqual([true, 2]);
  });
});

test('only presenting makes a session begun or finished', async () => {
  const user = await start().do(go('exit'), 'next', claim([0, 1, 3]));
  expect(user.storage.listSessions()[0].about).toMatchObject({ share: null, finished: false });
  await user.do('present');
  expect(user.storage.listSessions()[0].about).toMatchObject({ share: 1, finished: true });
});

test.each(['new-session', library('11-length'), 'delete-session'])(
  '%o does not end a lesson unasked',
  async (given) => {
    const user = await start().do('present');
    const command = typeof given === 'string' ? { type: given, id: user.id } : given;
    const first = user.id;
    await user.do(command);
    expect([user.asked, user.view.presenting, user.id]).toEqual([['End the lesson?'], true, first]);
    await user.do({ ...command, answer: 'proceed' });
    expect([user.view.presenting, user.id === first]).toEqual([false, false]);
  },
);

describe('the library', () => {
  test('takes the first edit to a built-in exercise, and follows the rest', async () => {
    const user = await start().do(retype(1, 'one'), retype(2, 'two'), library('11-length'));
    const again = await user.restart().do({ type: 'open-screen', screen: 'library' });
    expect(textsIn(again).map((texts) => texts.slice(0, 2))).toEqual([['one', 'two']]);
    expect(again.view.library[0]).toMatchObject({
      name: 'The floor exercise (2)',
      opening: 'one',
      edited: user.clock.now - 6000,
    });
  });

  test('gives each of two sessions that take an entry different ways its own', async () => {
    const user = await start().do(paste('data one\n\ndata two'));
    const first = user.id;
    await user.do('new-session', retype(1, 'edited in B'), { type: 'open-session', id: first });
    await user.do({ type: 'add-documents', documents: [{ title: '', text: 'added in A' }] }, library('11-length'));
    const again = await user.restart().do({ type: 'open-screen', screen: 'library' });
    expect(textsIn(again)).toEqual([
      ['edited in B', 'data two'],
      ['data one', 'data two', 'added in A'],
    ]);
    expect(again.view.library.slice(0, 2).map(({ name }) => name)).toEqual(['My texts (2)', 'My texts']);
  });

  test('is left as it was when a wrong file is undone, and so is the exercise for new sessions', async () => {
    const roster = join(freshFolder(), 'roster.txt');
    writeFileSync(roster, 'Ada Okoro 88120041\n\nBen Smith 88120042');
    const user = await start().do(
      { type: 'open-files', purpose: 'texts', paths: [roster] },
      { type: 'accept-texts', chosen: [0, 1], into: 'replace' },
      'undo',
    );
    const again = await user.restart().do('new-session');
    expect([again.session.exercise, textsIn(again)]).toEqual([FLOOR, []]);
    expect(String(again.store.read((database) => database.serialize()))).not.toContain('88120041');
  });

  test('keeps a paste until it is in use, and never a pasted class list', async () => {
    const user = await start().do({ type: 'paste', purpose: 'texts', text: 'data one\n\ndata two' }, 'cancel-import');
    await user.do({ type: 'paste', purpose: 'roster', text: 'Ada Okoro\t88120041' }, 'cancel-import');
    const again = user.restart();
    expect(again.view.draft).toBe('data one\n\ndata two');
    expect((await again.do(paste(again.view.draft))).view.draft).toBe('');
    expect((await again.do('undo')).view.draft).toBe('data one\n\ndata two');
  });
});

test('deleted exercises, documents and rooms wait in the bin through a restart', async () => {
  const user = await start().do({ type: 'remove-document', number: 2 }, 'save-room');
  const { source, room } = user.session;
  await user.do({ type: 'remove-from-library', id: source }, { type: 'forget-room', name: room.name });
  const again = await user.restart().do({ type: 'open-sheet', sheet: 'bin' });
  expect(again.view.bin.map(({ kind }) => kind)).toEqual(['room', 'exercise', 'document']);
  await again.do(again.view.bin.map(({ id }) => ({ type: 'put-back', id })));
  expect([again.view.bin, again.storage.rooms.get(room.name), textsIn(again)[0].at(-1)]).toEqual([
    [],
    room,
    FLOOR.documents[1].text,
  ]);
});

describe('naming a holder', () => {
  const holders = ({ session }) =>
    [1, 2].map((n) => session.students.find((s) => s.document === n && s.role === 'holder').name);
  const names = ({ session }) => session.students.map(({ name }) => name);

  test('with a classmate’s name, however it is typed, swaps the two', async () => {
    const user = await start().do(
      { type: 'set-class', names: namesOf(6) },
      { type: 'name-holder', document: 1, name: 'pupil 2  name' },
    );
    expect([holders(user), names(user)]).toEqual([['Pupil 2 Name', 'Pupil 1 Name'], namesOf(6)]);
  });

  test('with a new name keeps the last holder in the class', async () => {
    const user = await start().do(
      { type: 'set-class', names: namesOf(6) },
      { type: 'name-holder', document: 1, name: 'Ada' },
    );
    expect([holders(user)[0], names(user)]).toEqual(['Ada', [...namesOf(6), 'Ada']]);
  });
});

test('the next section keeps the steps that were skipped, but not those that were dropped for lateness', async () => {
  const user = await start().do({ type: 'set-options', changes: { skipped: ['why', 'recap'], dropped: ['recap'] } });
  await user.do({ type: 'teach-again', id: user.id });
  expect(user.session.options).toMatchObject({ skipped: ['why'], dropped: [] });
});
