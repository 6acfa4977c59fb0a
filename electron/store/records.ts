import { z } from 'zod';
import type { Store } from './store.ts';

export function parsed<Value>(schema: z.ZodType<Value>, json: unknown): Value | undefined {
  try {
    return schema.parse(JSON.parse(String(json)));
  } catch {
    return undefined;
  }
}

/** A table of values by id. One that cannot be read is passed over, and stays in the table. */
export class Records<Value> {
  readonly #store: Store;
  readonly #table: 'exercises' | 'rooms' | 'settings';
  readonly #schema: z.ZodType<Value>;

  constructor(store: Store, table: 'exercises' | 'rooms' | 'settings', schema: z.ZodType<Value>) {
    this.#store = store;
    this.#table = table;
    this.#schema = schema;
  }

  get(id: string): Value | undefined {
    const json = this.#store.read((database) =>
      database.prepare(`SELECT json FROM ${this.#table} WHERE id = ?`).pluck().get(id),
    );
    return parsed(this.#schema, json);
  }

  all(): { id: string; value: Value }[] {
    const sql = `SELECT id, json FROM ${this.#table} ORDER BY rowid`;
    const rows = this.#store.read((database) => database.prepare<[], { id: string; json: string }>(sql).all());
    return rows.flatMap(({ id, json }) => {
      const value = parsed(this.#schema, json);
      return value === undefined ? [] : [{ id, value }];
    });
  }

  set(id: string, value: Value): void {
    const sql = `INSERT INTO ${this.#table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`;
    this.#store.write((database) => database.prepare(sql).run(id, JSON.stringify(value)));
  }

  remove(id: string): void {
    this.#store.write((database) => database.prepare(`DELETE FROM ${this.#table} WHERE id = ?`).run(id));
  }
}
