import type { Database } from 'better-sqlite3';

/** Forward only. A released entry is never edited: a change of format is a new entry at the end. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE sessions (id TEXT PRIMARY KEY, deleted INTEGER NOT NULL DEFAULT 0) STRICT;
   CREATE TABLE session_parts (
     session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
     part TEXT NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (session, part)
   ) STRICT;
   CREATE TABLE exercises (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE rooms (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE settings (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;`,
];

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

export function migrate(database: Database, migrations: readonly string[]): void {
  for (let version = versionOf(database); version < migrations.length; version++) {
    database.transaction(() => {
      database.exec(migrations[version]!);
      database.pragma(`user_version = ${version + 1}`);
    })();
  }
}
