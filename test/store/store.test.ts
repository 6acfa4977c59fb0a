import Sqlite from 'better-sqlite3';
import { closeSync, openSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { deskWith, namesOf, run } from '../samples.ts';
import { databaseIn, freshHome, workspaceIn } from './home.ts';

const named = (name, names = []) => ({ ...run(deskWith(), { type: 'set-class', names }).session, name });
const namesIn = (workspace) =>
  workspace.sessions
    .list()
    .map((entry) => entry.about?.name)
    .sort();
const filesIn = (home) =>
  readdirSync(home, { recursive: true })
    .map((name) => join(home, name))
    .filter((path) => statSync(path).isFile());

function homeWith(...names) {
  const home = freshHome();
  const workspace = workspaceIn(home);
  for (const name of names) workspace.open(named(name, namesOf(30)), name);
  workspace.store.backUp();
  workspace.store.close();
  return home;
}

function scribble(path, at, length) {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(length, 0xa5), 0, length, at);
  closeSync(file);
}

test('every change is in the file at once, whatever its text', () => {
  const home = freshHome();
  const workspace = workspaceIn(home);
  const name = `'); DROP TABLE sessions; -- "\\ \u0000 😀`;
  workspace.open(named('First'), 'a');
  workspace.apply({ type: 'rename', name });
  workspace.apply({ type: 'next' });
  const other = workspaceIn(home);
  expect(other.sessions.get('a')).toEqual(workspace.session);
  expect(other.sessions.list()).toMatchObject([
    { id: 'a', about: { name, students: 0, exercise: 'The floor exercise' } },
  ]);
});

test('one unreadable session does not hide the others', () => {
  const home = homeWith('A', 'B', 'C');
  const database = new Sqlite(databaseIn(home));
  database.exec(`UPDATE session_parts SET json = '{"cut' WHERE session = 'A' AND part = 'exercise'`);
  database.exec(`DELETE FROM session_parts WHERE session = 'B'`);
  database.close();
  const workspace = workspaceIn(home);
  expect(namesIn(workspace)).toEqual(['C', undefined, undefined]);
  expect(['A', 'B', 'C'].map((id) => workspace.sessions.get(id)?.name)).toEqual([undefined, undefined, 'C']);
});

describe('a damaged database', () => {
  test.each([
    ['its header', (path) => scribble(path, 0, 200)],
    ['its pages', (path) => scribble(path, 4096, statSync(path).size - 4096)],
    ['its end, by being cut off', (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
  ])('in %s is set aside, and the backup restores it without losing new work', (_, damage) => {
    const home = homeWith('A', 'B');
    damage(databaseIn(home));
    const damaged = readFileSync(databaseIn(home));

    const workspace = workspaceIn(home);
    workspace.open(named('New'));
    const { setAside, backup } = workspace.settings.get('damage');
    expect(readFileSync(setAside).equals(damaged)).toBe(true);
    expect(workspace.around).toMatchObject({ unsaved: null, damage: { backup: backup.made } });

    workspace.store.backUp();
    workspace.store.restore(backup.path);
    expect(namesIn(workspace)).toEqual(['A', 'B', 'New']);
  });

  test('found in the middle of a lesson keeps the open session', () => {
    const home = homeWith('A');
    const workspace = workspaceIn(home);
    workspace.open(workspace.sessions.get('A'), 'A');
    scribble(databaseIn(home), 0, statSync(databaseIn(home)).size);
    workspace.apply({ type: 'next' });
    expect(workspace.around.damage).not.toBeNull();
    expect(workspaceIn(home).sessions.get('A')).toEqual(workspace.session);
  });
});

test('a newer database is refused untouched, and the lesson goes on in memory', () => {
  const home = homeWith('A');
  new Sqlite(databaseIn(home)).exec('PRAGMA user_version = 99').close();
  const before = readFileSync(databaseIn(home));
  const workspace = workspaceIn(home);
  workspace.open(named('New'));
  workspace.apply({ type: 'next' });
  workspace.store.retry();
  workspace.store.backUp();
  expect([workspace.around.unsaved, workspace.session.progress.step]).toEqual([
    expect.stringMatching(/newer Vector Floor/),
    'rules',
  ]);
  expect(readFileSync(databaseIn(home)).equals(before)).toBe(true);
});

describe('a migration', () => {
  const versionOf = (path) => new Sqlite(readFileSync(path)).pragma('user_version', { simple: true });

  test('is preceded by a backup', () => {
    const home = homeWith('A');
    const workspace = workspaceIn(home, [...MIGRATIONS, 'ALTER TABLE sessions ADD COLUMN later TEXT']);
    const backup = workspace.store.backups.all().find((path) => path.includes('before-migration'));
    expect([versionOf(backup), versionOf(databaseIn(home))]).toEqual([MIGRATIONS.length, MIGRATIONS.length + 1]);
    expect(namesIn(workspace)).toEqual(['A']);
  });
});

describe('when the file will not take a change', () => {
  test('a full disk shows as not saved, and everything is written once there is room', () => {
    const home = homeWith('A');
    const workspace = workspaceIn(home);
    workspace.open(workspace.sessions.get('A'), 'A');
    // SQLite's own limit gives the very error that a full disk does.
    workspace.store.read((database) =>
      database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`),
    );
    workspace.apply({ type: 'set-class', names: namesOf(900) });
    expect(workspace.around.unsaved).toBe('The disk is full.');
    workspace.open(named('B'), 'B');
    expect(namesIn(workspace)).toEqual(['A', 'B']);
    expect(workspaceIn(home).sessions.get('A').students).toHaveLength(30);

    workspace.store.retry();
    workspace.show();
    expect(workspace.around.unsaved).toBeNull();
    const reopened = workspaceIn(home);
    expect([namesIn(reopened), reopened.sessions.get('A').students.length]).toEqual([['A', 'B'], 900]);
  });

  test('a folder that cannot be made is tried again', () => {
    const blocked = join(freshHome(), 'blocked');
    writeFileSync(blocked, '');
    const workspace = workspaceIn(join(blocked, 'home'));
    workspace.open(named('A'));
    expect(workspace.around.unsaved).toMatch(/folder/);
    rmSync(blocked);
    workspace.store.retry();
    expect(namesIn(workspaceIn(join(blocked, 'home')))).toEqual(['A']);
  });

  test('edits made while another program held the file are written once it lets go', () => {
    const home = homeWith('A', 'B');
    const workspace = workspaceIn(home);
    workspace.open(workspace.sessions.get('A'), 'A');
    const lock = new Sqlite(databaseIn(home)).exec('BEGIN EXCLUSIVE');
    workspace.apply({ type: 'claim', document: 1, counts: [0, 1, 3] });
    expect([workspace.around.unsaved, workspace.atRisk]).toEqual([expect.stringMatching(/Another program/), true]);
    lock.close();
    workspace.store.retry();
    const reopened = workspaceIn(home);
    expect([reopened.sessions.get('A'), namesIn(reopened)]).toEqual([workspace.session, ['A', 'B']]);
  });

  test('a file that could not be read is never overwritten', () => {
    const home = homeWith('A');
    const lock = new Sqlite(databaseIn(home)).exec('BEGIN EXCLUSIVE');
    const workspace = workspaceIn(home);
    workspace.open(named('B'));
    expect(workspace.around.unsaved).toMatch(/Another program/);
    lock.close();
    workspace.store.retry();
    expect([workspace.store.unsaved, namesIn(workspaceIn(home))]).toEqual([null, ['A', 'B']]);
  });
});

test('deleting for good leaves no name in the database or its backups', () => {
  const home = homeWith('Kept');
  const workspace = workspaceIn(home);
  workspace.open(named('Gone', ['Zebulon Quixote', ...namesOf(400)]), 'gone');
  workspace.store.backUp();
  workspace.apply({ type: 'edit-student', id: 1, changes: { name: 'Zebulon Renamed' } });
  workspace.open(workspace.sessions.get('Kept'), 'Kept');
  const holding = () => filesIn(home).filter((path) => readFileSync(path).includes('Zebulon'));
  expect(holding()).toHaveLength(2);
  workspace.sessions.erase('gone');
  expect([holding(), namesIn(workspace)]).toEqual([[], ['Kept']]);
});
