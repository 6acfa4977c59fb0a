import type { Database } from 'better-sqlite3';
import { upgradeExercise, upgradeSession } from '../../src/model/upgrade.ts';
import { readSession, writeSession } from './sessions.ts';
import { fromJson } from './tables.ts';

export type Migration = (database: Database) => void;

/** Forward only. A released entry is never edited: a change of format is a new entry at the end. */
export const MIGRATIONS: readonly Migration[] = [
  (database) =>
    database.exec(`
      CREATE TABLE sessions (id TEXT PRIMARY KEY, deleted INTEGER NOT NULL DEFAULT 0) STRICT;
      CREATE TABLE session_parts (
        session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        part TEXT NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (session, part)
      ) STRICT;
      CREATE TABLE exercises (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
      CREATE TABLE rooms (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
      CREATE TABLE settings (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;`),

  (database) => {
    database.exec(`
      CREATE TABLE bin (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
      CREATE TABLE long_texts (owner TEXT NOT NULL, digest TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (owner, digest)) STRICT;
      CREATE TRIGGER session_texts AFTER DELETE ON sessions
        BEGIN DELETE FROM long_texts WHERE owner = 'sessions ' || old.id; END;
      CREATE TRIGGER exercise_texts AFTER DELETE ON exercises
        BEGIN DELETE FROM long_texts WHERE owner = 'exercises ' || old.id; END;
      CREATE TABLE backups (name TEXT PRIMARY KEY) STRICT;
      UPDATE settings SET id = 'defaultExercise' WHERE id = 'usual';
      UPDATE settings SET json = json_set(json, '$.backup.name', json ->> '$.backup.path')
        WHERE id = 'damage' AND json_valid(json) AND json ->> '$.backup.path' NOT NULL;`);
    for (const { id, json } of database.prepare<[], { id: string; json: string }>('SELECT * FROM exercises').all()) {
      const entry = { exercise: upgradeExercise(fromJson(json)), created: null, edited: null };
      if (entry.exercise) database.prepare('UPDATE exercises SET json = ? WHERE id = ?').run(JSON.stringify(entry), id);
    }
    for (const id of database.prepare<[], string>('SELECT id FROM sessions').pluck().all()) {
      const stored = readSession(database, id);
      const upgraded = upgradeSession(stored);
      if (upgraded !== stored) writeSession(database, id, upgraded as object);
    }
  },
];

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

export function migrate(database: Database, migrations: readonly Migration[]): void {
  for (let version = versionOf(database); version < migrations.length; version++) {
    database.transaction(() => {
      migrations[version]!(database);
      database.pragma(`user_version = ${version + 1}`);
    })();
  }
}
