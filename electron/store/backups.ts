import Sqlite, { type Database } from 'better-sqlite3';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

const MOST_AUTOMATIC = 7;

/** Only automatic backups are ever pruned. */
type Kind = 'automatic' | 'before-migration' | 'kept';

export const timestamp = () => new Date().toISOString().replace(/[:.]/g, '-');

export const isSound = (database: Database) => database.pragma('quick_check(1)', { simple: true }) === 'ok';

export class Backups {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, 'backups');
  }

  /** Newest first. */
  all(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).filter((name) => name.endsWith('.db')) : [];
    return names
      .sort()
      .reverse()
      .map((name) => join(this.#folder, name));
  }

  make(database: Database, kind: Kind): void {
    mkdirSync(this.#folder, { recursive: true });
    const stamp = timestamp();
    copyOut(database, join(this.#folder, `${stamp}-${kind}.db`));
    // One a day, so that a busy afternoon cannot push out last week's.
    const automatic = this.all().filter((path) => path.endsWith('-automatic.db'));
    const days = Map.groupBy(automatic, (path) => basename(path).slice(0, 10));
    const kept = [...days.values()].slice(0, MOST_AUTOMATIC).map(([latest]) => latest);
    for (const path of automatic) if (!kept.includes(path)) rmSync(path);
  }

  /** The newest backup that is sound, taken out of the pruning so that it waits for the user. */
  keepLatest(): { path: string; made: number } | undefined {
    for (const path of this.all()) {
      if (!using(path, isSound)) continue;
      const kept = path.replace(/-automatic\.db$/, '-kept.db');
      renameSync(path, kept);
      return { path: kept, made: Math.round(statSync(kept).mtimeMs) };
    }
    return undefined;
  }

  /** Runs the erasure in every backup. One too damaged for that could restore nothing, and is removed. */
  scrub(erase: (database: Database) => void): void {
    for (const path of this.all()) {
      const scrubbed = using(path, (database) => (erase(database), true));
      if (!scrubbed) rmSync(path);
    }
    const halfWritten = existsSync(this.#folder)
      ? readdirSync(this.#folder).filter((name) => name.includes('.part'))
      : [];
    for (const name of halfWritten) rmSync(join(this.#folder, name));
  }
}

export function isDamage(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

/** Undefined when the file is damaged. */
function using<Result>(path: string, work: (database: Database) => Result): Result | undefined {
  const database = new Sqlite(path);
  try {
    return work(database);
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  } finally {
    database.close();
  }
}

/** Writes a whole copy beside `path` and then moves it there, so that a failure leaves what was there. */
export function copyOut(database: Database, path: string): void {
  const part = `${path}.part`;
  try {
    rmSync(part, { force: true });
    database.prepare('VACUUM INTO ?').run(part);
    renameSync(part, path);
  } finally {
    if (existsSync(part)) rmSync(part);
  }
}
