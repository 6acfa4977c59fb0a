import Sqlite from 'better-sqlite3';
import {
  closeSync,
  copyFileSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { databaseIn, freshFolder, HOUR, start } from '../app/start.ts';
import { namesOf } from '../samples.ts';

const rename = (name) => ({ type: 'rename', name });
const classOf = (names) => ({ type: 'set-class', names });
const namesIn = ({ storage }) =>
  storage
    .listSessions()
    .map((entry) => entry.about?.name)
    .sort();
const idOf = ({ storage }, name) => storage.listSessions().find((entry) => entry.about?.name === name).id;
const backupsIn = (home) => readdirSync(join(home, 'backups'));
const filesIn = (home) =>
  readdirSync(home, { recursive: true })
    .map((name) => join(home, name))
    .filter((path) => statSync(path).isFile());

/** A data folder with a session of each name, and a backup. The last is open. */
async function homeWith(...names) {
  const user = start();
  for (const name of names) await user.do(name === names[0] ? [] : 'new-session', rename(name), classOf(namesOf(30)));
  user.storage.backUp();
  user.stop();
  return user.home;
}

function scribble(path, at, length) {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(length, 0xa5), 0, length, at);
  closeSync(file);
}

function change(home, sql) {
  new Sqlite(databaseIn(home)).exec(sql).close();
}

afterEach(() => vi.useRealTimers());

test('every change is in the file at once, whatever its text', async () => {
  const name = `'); DROP TABLE sessions; -- "\\ \u0000 😀`;
  const user = await start().do(rename(name), 'next');
  const other = start({ home: user.home });
  expect(other.session).toEqual(user.session);
  expect(other.storage.listSessions()).toMatchObject([
    { about: { name, students: 0, exercise: 'The floor exercise' } },
  ]);
});

test('long texts come back whole after edits, a restart and a restore, and their old forms are not kept', async () => {
  const long = (word) => `${word} \ud83d `.repeat(2000);
  const write = (number, word) => ({ type: 'edit-document', number, changes: { text: long(word) } });
  const user = await start().do(write(1, 'draft'), write(2, 'same'), write(3, 'same'), write(1, 'final'));
  const { id, session } = user;
  user.storage.backUp();
  const again = user.restart();
  expect([again.session, again.storage.library.get(session.source).exercise]).toEqual([session, session.exercise]);
  const stored = again.store.read((database) => database.prepare('SELECT json FROM long_texts').pluck().all());
  expect(stored.map((json) => JSON.parse(json).split(' ')[0]).sort()).toEqual(['final', 'final', 'same', 'same']);

  again.stop();
  scribble(databaseIn(user.home), 0, 200);
  const restored = await start({ home: user.home }).do('restore-backup');
  expect(restored.storage.sessions.get(id).exercise).toEqual(session.exercise);
});

test('one unreadable session does not hide the others', async () => {
  const home = await homeWith('A', 'B', 'C');
  const named = (name) => `session IN (SELECT session FROM session_parts WHERE part = 'name' AND json = '"${name}"')`;
  change(home, `UPDATE session_parts SET json = '{"cut' WHERE ${named('C')} AND part = 'exercise'`);
  change(home, `DELETE FROM session_parts WHERE ${named('B')}`);
  const user = start({ home });
  expect([namesIn(user), user.session.name]).toEqual([['A', undefined, undefined], 'A']);
});

describe('a database that is', () => {
  test.each([
    ['damaged in its header', (path) => scribble(path, 0, 200)],
    ['damaged in its pages', (path) => scribble(path, 4096, statSync(path).size - 4096)],
    ['cut off', (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
    ['emptied', (path) => writeFileSync(path, '')],
    ['deleted', (path) => rmSync(path)],
  ])('%s has its backup offered and kept, and restoring loses no new work', async (how, harm) => {
    const home = await homeWith('A', 'B');
    const [good] = backupsIn(home);
    harm(databaseIn(home));
    const damaged = /emptied|deleted/.test(how) ? null : readFileSync(databaseIn(home));

    const user = await start({ home }).do(rename('New'));
    user.storage.backUp();
    const again = user.restart();
    const { setAside, backup } = again.view.damage;
    expect([setAside && readFileSync(setAside), backup.name, again.view.unsaved]).toEqual([damaged, good, null]);
    await again.do('restore-backup');
    expect([namesIn(again), again.view.damage]).toEqual([['A', 'B', 'New'], null]);
  });

  test('found damaged in the middle of a lesson keeps the open session', async () => {
    const user = start({ home: await homeWith('A') });
    scribble(databaseIn(user.home), 0, statSync(databaseIn(user.home)).size);
    await user.do('next');
    expect(user.view.damage).not.toBeNull();
    expect(start({ home: user.home }).session).toEqual(user.session);
  });

  test('lost twice before the offer is taken gets both lots of work back', async () => {
    const home = await homeWith('A');
    rmSync(databaseIn(home));
    const user = await start({ home }).do(rename('Between'));
    user.storage.backUp();
    user.stop();
    rmSync(databaseIn(home));
    expect(namesIn(await start({ home }).do('restore-backup'))).toEqual(['A', 'Between', 'The floor exercise']);
  });
});

describe('backups', () => {
  async function backUpAt(user, time, name) {
    vi.setSystemTime(time);
    await user.do(rename(name));
    user.storage.backUp();
    const made = user.storage.listBackups()[0].name;
    utimesSync(join(user.home, 'backups', made), new Date(time), new Date(time));
    return made;
  }

  test('are kept one a day for seven days', async () => {
    const user = start();
    for (let half = 0; half < 20; half++) await backUpAt(user, Date.UTC(2027, 0, 1, 1) + half * 12 * HOUR, `${half}`);
    expect(
      backupsIn(user.home)
        .map((name) => name.slice(8, 13))
        .sort(),
    ).toEqual(['04', '05', '06', '07', '08', '09', '10'].map((day) => `${day}T13`));
  });

  test('are never pushed out by those of a poorer database, even after the offer is declined', async () => {
    const home = await homeWith('A');
    const [rich] = backupsIn(home);
    rmSync(databaseIn(home));
    const user = await start({ home }).do('decline-backup');
    for (let day = 0; day < 9; day++) await backUpAt(user, Date.now() + (day && 24 * HOUR), `${day}`);
    expect(namesIn(await user.do({ type: 'restore-backup', name: rich }))).toEqual(['8', 'A']);
  });

  test('made since one that was put back by hand are kept', async () => {
    const user = start();
    const monday = await backUpAt(user, Date.UTC(2027, 0, 4, 9), 'Monday');
    const friday = await backUpAt(user, Date.UTC(2027, 0, 8, 9), 'Friday');
    user.stop();
    copyFileSync(join(user.home, 'backups', monday), databaseIn(user.home));
    await backUpAt(start({ home: user.home }), Date.UTC(2027, 0, 8, 10), 'Older');
    expect(backupsIn(user.home)).toContain(friday);
  });

  test('after a wrong clock, the one offered is the one made last', async () => {
    const user = start();
    await backUpAt(user, Date.UTC(2037, 0, 1), 'Wrong');
    const last = await backUpAt(user, Date.UTC(2027, 0, 1), 'Right');
    user.stop();
    scribble(databaseIn(user.home), 0, 200);
    expect(start({ home: user.home }).view.damage.backup.name).toBe(last);
  });
});

test('a newer database is refused untouched, and the lesson goes on in memory', async () => {
  const home = await homeWith('A');
  change(home, 'PRAGMA user_version = 99');
  const before = readFileSync(databaseIn(home));
  const user = await start({ home }).do('next');
  user.storage.retry();
  user.storage.backUp();
  expect([user.view.unsaved, user.projected.share > 0]).toEqual([expect.stringMatching(/newer Vector Floor/), true]);
  expect(readFileSync(databaseIn(home)).equals(before)).toBe(true);
});

test('a migration is preceded by a backup', async () => {
  const versionOf = (path) => new Sqlite(readFileSync(path)).pragma('user_version', { simple: true });
  const home = await homeWith('A');
  const user = start({
    home,
    migrations: [...MIGRATIONS, (database) => database.exec('CREATE TABLE later (id TEXT)')],
  });
  const backup = join(
    home,
    'backups',
    backupsIn(home).find((name) => name.includes('before-migration')),
  );
  expect([versionOf(backup), versionOf(databaseIn(home))]).toEqual([MIGRATIONS.length, MIGRATIONS.length + 1]);
  expect(namesIn(user)).toEqual(['A']);
});

describe('when the file will not take a change', () => {
  test('a full disk shows as not saved, and everything is written once there is room', async () => {
    const user = start({ home: await homeWith('A') });
    const first = user.id;
    // SQLite's own limit gives the very error that a full disk does.
    user.store.read((database) =>
      database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`),
    );
    await user.do(classOf(namesOf(900)), 'new-session', rename('B'));
    expect([user.view.unsaved, namesIn(user)]).toEqual(['The disk is full.', ['A', 'B']]);
    const other = start({ home: user.home });
    expect(other.session.students).toHaveLength(30);
    other.stop();

    user.storage.retry();
    expect(user.view.unsaved).toBeNull();
    const again = user.restart();
    expect([namesIn(again), again.storage.sessions.get(first).students.length]).toEqual([['A', 'B'], 900]);
  });

  test('a folder that cannot be made is tried again', async () => {
    const blocked = join(freshFolder(), 'blocked');
    writeFileSync(blocked, '');
    const user = await start({ home: join(blocked, 'home') }).do(rename('A'));
    expect(user.view.unsaved).toMatch(/folder/);
    rmSync(blocked);
    user.storage.retry();
    expect(namesIn(user.restart())).toEqual(['A']);
  });

  test('edits made while another program held the file are written once it lets go', async () => {
    const user = start({ home: await homeWith('A', 'B') });
    const lock = new Sqlite(databaseIn(user.home)).exec('BEGIN EXCLUSIVE');
    await user.do(rename('C'));
    expect([user.view.unsaved, user.storage.atRisk]).toEqual([expect.stringMatching(/Another program/), true]);
    lock.close();
    user.storage.retry();
    expect(namesIn(user.restart())).toEqual(['A', 'C']);
  });

  test('a file that could not be read is never overwritten', async () => {
    const home = await homeWith('A');
    const lock = new Sqlite(databaseIn(home)).exec('BEGIN EXCLUSIVE');
    const user = await start({ home }).do(rename('B'));
    expect(user.view.unsaved).toMatch(/Another program/);
    lock.close();
    user.storage.retry();
    expect([user.view.unsaved, namesIn(user.restart())]).toEqual([null, ['A', 'B']]);
  });
});

describe('deleting for good', () => {
  const holding = (home, text) => filesIn(home).filter((path) => readFileSync(path).includes(text));

  test('leaves no name in the database or its backups', async () => {
    const user = await start({ home: await homeWith('Kept') }).do(
      'new-session',
      classOf(['Zebulon Quixote', 'Zebulon Two']),
    );
    user.storage.backUp();
    await user.do({ type: 'edit-student', id: 1, changes: { name: 'Zebulon Renamed' } });
    expect(holding(user.home, 'Zebulon')).toHaveLength(2);
    await user.do({ type: 'erase-session', id: user.id });
    expect([holding(user.home, 'Zebulon'), namesIn(user), user.view.notice.tone]).toEqual([[], ['Kept'], 'plain']);
  });

  test('says where names remain, and a damaged database can then be removed', async () => {
    const home = await homeWith('A', 'B');
    scribble(databaseIn(home), 0, 200);
    const user = await start({ home }).do('restore-backup');
    await user.do({ type: 'erase-session', id: idOf(user, 'A') });
    expect(user.view.notice).toMatchObject({
      offer: 'backups',
      text: expect.stringMatching(/1 other session.*1 damaged database/),
    });
    await user.do({ type: 'erase-session', id: idOf(user, 'B') }, { type: 'open-sheet', sheet: 'backups' });
    await user.do({ type: 'remove-damaged', name: user.view.damagedFiles[0].name, answer: 'proceed' });
    expect([holding(home, 'Pupil'), user.view.damagedFiles]).toEqual([[], []]);
  });

  test.each([1, 1000])('takes an exercise in the bin out of the backups too, with notes of %i words', async (words) => {
    const user = await start().do({ type: 'set-exercise', changes: { notes: 'Zebulon '.repeat(words) } });
    const { source } = user.session;
    await user.do({ type: 'use-from-library', id: '11-length' });
    user.storage.backUp();
    await user.do({ type: 'remove-from-library', id: source }, { type: 'open-sheet', sheet: 'bin' });
    await user.do({ type: 'erase-from-bin', ids: [user.view.bin[0].id], answer: 'proceed' });
    expect([holding(user.home, 'Zebulon'), user.view.bin]).toEqual([[], []]);
  });
});

test.skipIf(process.platform === 'win32')('no other user can read the data folder or a database in it', async () => {
  const user = await start({ home: join(freshFolder(), 'new', 'home') }).do(rename('A'));
  user.storage.backUp();
  expect([user.home, ...filesIn(user.home)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0, 0]);
});
