import type { Database } from 'better-sqlite3';
import type { z } from 'zod';
import { fromJsonOf, toJsonFor } from './long-texts.ts';

export function fromJson(json: unknown): unknown {
  try {
    return JSON.parse(String(json));
  } catch {
    return undefined;
  }
}

/** How one kind of value lies in the database. */
export interface Rows<Value> {
  read(database: Database, id: string): Value | undefined;
  /** `saved` is what the database holds now, if that is known. */
  write(database: Database, id: string, value: Value | undefined, saved: Value | undefined): void;
}

/** A table of an id and its JSON. A value that cannot be read is passed over, and stays in the table. */
export function jsonRows<Value>(table: string, schemaOf: (id: string) => z.ZodType<Value>): Rows<Value> {
  return {
    read: (database, id) =>
      schemaOf(id).safeParse(
        fromJsonOf(
          database,
          `${table} ${id}`,
          database.prepare(`SELECT json FROM ${table} WHERE id = ?`).pluck().get(id),
        ),
      ).data,
    write(database, id, value) {
      const put = `INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`;
      if (value === undefined) database.prepare(`DELETE FROM ${table} WHERE id = ?`).run(id);
      else
        database
          .prepare(put)
          .run(id, table === 'exercises' ? toJsonFor(database, `${table} ${id}`, value) : JSON.stringify(value));
    },
  };
}

/** Holds each value that has been read or set, and writes those that have changed when it is flushed. */
export class CachedTable<Value> {
  readonly #rows: Rows<Value>;
  readonly #read: <Result>(work: (database: Database) => Result) => Result;
  readonly #values = new Map<string, Value | undefined>();
  /** Those that have changed since the last flush, with what the database holds of each. */
  readonly #changed = new Map<string, Value | undefined>();

  constructor(rows: Rows<Value>, read: <Result>(work: (database: Database) => Result) => Result) {
    this.#rows = rows;
    this.#read = read;
  }

  get hasChanges(): boolean {
    return this.#changed.size > 0;
  }

  get changedIds(): string[] {
    return [...this.#changed.keys()];
  }

  get(id: string): Value | undefined {
    if (!this.#values.has(id))
      this.#values.set(
        id,
        this.#read((database) => this.#rows.read(database, id)),
      );
    return this.#values.get(id);
  }

  set(id: string, value: Value | undefined): void {
    const held = this.get(id);
    if (held === value) return;
    if (!this.#changed.has(id)) this.#changed.set(id, held);
    this.#values.set(id, value);
  }

  /** In a database that has been begun `afresh`, nothing can be assumed to be there. */
  flush(database: Database, afresh: boolean): void {
    if (!afresh) for (const [id, saved] of this.#changed) this.#rows.write(database, id, this.#values.get(id), saved);
    else
      for (const [id, value] of this.#values) if (value !== undefined) this.#rows.write(database, id, value, undefined);
  }

  /** Called once the flush has been committed. */
  settle(): void {
    this.#changed.clear();
  }

  /** Called when rows have come into the database from elsewhere. */
  forgetAbsent(): void {
    for (const [id, value] of this.#values) if (value === undefined) this.#values.delete(id);
  }
}
