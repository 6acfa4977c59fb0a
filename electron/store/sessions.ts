import { z } from 'zod';
import { roomSchema, sessionSchema } from '../../src/session/schema.ts';
import type { SessionEntry } from '../../src/protocol/sessions.ts';
import { changedParts } from '../../src/session/changes.ts';
import type { Session } from '../../src/session/session.ts';
import { parsed } from './records.ts';
import type { Store } from './store.ts';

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

const listed = sessionSchema.pick({ name: true, created: true, progress: true }).extend({
  exercise: z.string(),
  students: z.int(),
  room: roomSchema.pick({ name: true, width: true, depth: true, units: true }),
});

/** Each part of a session is a row of its own, so that a step forward rewrites no texts and no names. */
export class Sessions {
  readonly #store: Store;
  #last?: { id: string; session: Session; generation: number };

  constructor(store: Store) {
    this.#store = store;
  }

  /** Undefined when it is not there, or cannot be read. */
  get(id: string): Session | undefined {
    const session = parsed(
      sessionSchema,
      this.#store.read((database) => database.prepare(PARTS).pluck().get(id)),
    );
    if (session && !this.#last) this.#last = { id, session, generation: this.#store.generation };
    return session;
  }

  isSaved(id: string, session: Session): boolean {
    return this.#saved(id) === session;
  }

  save(id: string, session: Session): void {
    this.#store.write((database) => {
      database.prepare('INSERT OR IGNORE INTO sessions (id) VALUES (?)').run(id);
      const put = database.prepare(
        'INSERT INTO session_parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json',
      );
      for (const [part, value] of Object.entries(changedParts(this.#saved(id), session)))
        put.run(id, part, JSON.stringify(value));
    });
    this.#last = { id, session, generation: this.#store.generation };
  }

  /** Latest first. */
  list(): SessionEntry[] {
    const rows = this.#store.read((database) =>
      database.prepare<[], { id: string; deleted: number; json: string }>(LIST).all(),
    );
    const entries = rows.map(({ id, deleted, json }): SessionEntry => {
      const read = parsed(listed, json);
      if (!read) return { id, deleted: deleted === 1 };
      const { created, progress, ...rest } = read;
      return {
        id,
        deleted: deleted === 1,
        about: { ...rest, date: progress.taught ?? created, share: progress.finished ? 1 : progress.share },
      };
    });
    return entries.sort((a, b) => (b.about?.date ?? 0) - (a.about?.date ?? 0));
  }

  setDeleted(id: string, deleted: boolean): void {
    this.#store.write((database) =>
      database.prepare('UPDATE sessions SET deleted = ? WHERE id = ?').run(Number(deleted), id),
    );
  }

  erase(id: string): void {
    this.#store.erase((database) => database.prepare('DELETE FROM sessions WHERE id = ?').run(id));
    if (this.#last?.id === id) this.#last = undefined;
  }

  #saved(id: string): Session | undefined {
    const last = this.#last;
    return last?.id === id && last.generation === this.#store.generation ? last.session : undefined;
  }
}
