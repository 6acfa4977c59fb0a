// Each part of a session is a row of its own, so that a step forward rewrites no texts and no names.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { SessionEntry } from '../../src/app/storage.ts';
import { roomSchema } from '../../src/model/room/schema.ts';
import { sessionSchema } from '../../src/model/session/schema.ts';
import { fromJsonOf, toJsonFor } from './long-texts.ts';
import { fromJson } from './tables.ts';

const PARTS = `SELECT '{' || group_concat(json_quote(part) || ':' || json) || '}' FROM session_parts WHERE session = ?`;

// Texts and names are most of a session, so SQLite leaves them behind.
const LIST = `
  SELECT id, deleted, (
    SELECT '{' || group_concat(json_quote(part) || ':' || CASE part
      WHEN 'exercise' THEN json -> 'title' WHEN 'students' THEN json_array_length(json) ELSE json END) || '}'
    FROM session_parts
    WHERE session = id AND part IN ('name', 'created', 'exercise', 'room', 'students', 'progress') AND json_valid(json)
  ) AS json
  FROM sessions`;

const NAMING = `
  SELECT count(DISTINCT session)
  FROM session_parts, json_each(iif(part = 'students' AND json_valid(session_parts.json), session_parts.json, '[]')) AS student
  WHERE student.value ->> 'name' IN (SELECT value FROM json_each(?))`;

const listed = sessionSchema.pick({ name: true, created: true, progress: true }).extend({
  exercise: z.string(),
  students: z.int(),
  room: roomSchema.pick({ name: true, width: true, depth: true, units: true }),
});

export function readSession(database: Database, id: string): unknown {
  return fromJsonOf(database, `sessions ${id}`, database.prepare(PARTS).pluck().get(id));
}

export function writeSession(database: Database, id: string, parts: object): void {
  database.prepare('INSERT OR IGNORE INTO sessions (id) VALUES (?)').run(id);
  const put = database.prepare(
    'INSERT INTO session_parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json',
  );
  for (const [part, value] of Object.entries(parts))
    put.run(id, part, part === 'exercise' ? toJsonFor(database, `sessions ${id}`, value) : JSON.stringify(value));
}

export function removeSession(database: Database, id: string): void {
  database.prepare('DELETE FROM sessions WHERE id = ?').run(id);
}

export function listSessions(database: Database): SessionEntry[] {
  const rows = database.prepare<[], { id: string; deleted: number; json: string }>(LIST).all();
  const entries = rows.map(({ id, deleted, json }): SessionEntry => {
    const read = listed.safeParse(fromJson(json)).data;
    if (!read) return { id, deleted: deleted === 1 };
    const { created, progress, ...rest } = read;
    const { taught, share, finished } = progress;
    return { id, deleted: deleted === 1, about: { ...rest, date: taught ?? created, share, finished } };
  });
  return entries.sort((a, b) => (b.about?.date ?? 0) - (a.about?.date ?? 0));
}

export function sessionsNaming(database: Database, names: readonly string[]): number {
  return database.prepare<[string], number>(NAMING).pluck().get(JSON.stringify(names))!;
}
