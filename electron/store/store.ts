import Sqlite, { type Database } from 'better-sqlite3';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Setting } from '../../src/app/settings.ts';
import { UserError } from '../../src/base/errors.ts';
import { causeOf } from '../files.ts';
import { Backups, copyOut, isDamage, isSound, timestamp } from './backups.ts';
import { flushCommits } from './durable.ts';
import { migrate, type Migration, MIGRATIONS, versionOf } from './migrations.ts';

/** Copies every row across. Where both have one, `from` wins only if it is the `newer`. */
function absorb(into: Database, from: Database, newer: boolean): void {
  for (const table of ['sessions', 'session_parts', 'exercises', 'long_texts', 'rooms', 'bin', 'settings']) {
    const select = from.prepare(`SELECT * FROM ${table}`).raw();
    const columns = select.columns().map(({ name }) => name);
    // Not REPLACE, which would delete a session's parts along with its row.
    const conflict = newer ? `UPDATE SET ${columns.map((name) => `${name} = excluded.${name}`)}` : 'NOTHING';
    const insert = into.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?')}) ON CONFLICT DO ${conflict}`);
    for (const row of select.iterate()) insert.run(row);
  }
}

/**
 * The database, and what is done when its file fails. A damaged file is set aside and a new one begun.
 * On any other failure work goes on in a copy in memory, which `retry` writes back.
 */
export class Store {
  readonly backups: Backups;
  /** Why changes are not reaching the disk. */
  unsaved: string | null = null;
  /** Set when the file was found damaged, or gone though it has backups, until someone takes note of it. */
  damage: Setting['damage'] | null = null;
  /** Counts the fresh starts, after which nothing written earlier can be assumed to be there. */
  generation = 0;

  readonly #home: string;
  readonly #path: string;
  readonly #migrations: readonly Migration[];
  #database!: Database;
  /** Whether the database in memory began as a copy of the file, and so may replace it. */
  #copiedFile = false;
  #changed = false;

  constructor(home: string, migrations = MIGRATIONS) {
    this.#home = home;
    this.#path = join(home, 'vector-floor.db');
    this.#migrations = migrations;
    this.backups = new Backups(home);
    try {
      this.#openFile();
    } catch (error) {
      this.#recover(error);
    }
  }

  read<Result>(work: (database: Database) => Result): Result {
    try {
      return work(this.#database);
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError) || /^SQLITE_(ERROR|CONSTRAINT)/.test(error.code)) throw error;
      this.#recover(error);
      return work(this.#database);
    }
  }

  /** Returns once the change is on the disk, or `unsaved` says why it is not. */
  write(work: (database: Database) => void): void {
    this.read((database) => database.transaction(work)(database));
    this.#changed = true;
  }

  retry(): void {
    if (!this.unsaved) return;
    const inMemory = this.#database;
    try {
      mkdirSync(this.#home, { recursive: true, mode: 0o700 });
      if (this.#copiedFile) {
        this.#rollBack();
        copyOut(inMemory, this.#path);
      }
      this.#openFile();
      if (!this.#copiedFile) this.#database.transaction(absorb)(this.#database, inMemory, true);
      this.unsaved = null;
      inMemory.close();
    } catch (error) {
      if (this.#database !== inMemory) this.#database.close();
      this.#database = inMemory;
      this.unsaved = causeOf(error);
    }
  }

  /** Backs up what has changed. Damage is looked for first, so that it never replaces a good backup. */
  backUp(): void {
    if (this.unsaved || !this.#changed) return;
    if (!this.read(isSound)) return this.#recover(new Sqlite.SqliteError('The check failed.', 'SQLITE_CORRUPT'));
    if (this.damage) return;
    this.backups.makeAndPrune(this.#database);
    this.#changed = false;
  }

  /** Adds whatever the backup has and the database lacks. Nothing made since is lost. */
  restore(name: string): void {
    const path = this.backups.pathOf(name);
    if (!existsSync(path)) throw new UserError('That backup is no longer in the data folder.');
    const backup = new Sqlite(readFileSync(path));
    if (versionOf(backup) > this.#migrations.length)
      throw new UserError('That backup was made by a newer Vector Floor.');
    migrate(backup, this.#migrations);
    const offered = `SELECT json ->> '$.backup.name' FROM settings WHERE id = 'damage'`;
    const earlier = backup.prepare<[], string | null>(offered).pluck().get();
    backup.exec(`DELETE FROM settings WHERE id IN ('damage', 'presenting', 'curtain')`);
    this.write((database) => absorb(database, backup, false));
    backup.close();
    // It was made while a richer one was still on offer.
    if (earlier && existsSync(this.backups.pathOf(earlier))) this.restore(earlier);
  }

  /** Deletes so that nothing of it can be read from the file or from any backup. */
  erase(work: (database: Database) => void): void {
    if (this.unsaved) throw new UserError('Nothing can be deleted for good while changes are not being saved.');
    const thoroughly = (database: Database) => {
      flushCommits(database);
      database.pragma('secure_delete = ON');
      work(database);
      database.exec('VACUUM');
    };
    this.backups.scrub(thoroughly);
    this.read(thoroughly);
  }

  close(): void {
    this.#database.close();
  }

  #openFile(): void {
    mkdirSync(this.#home, { recursive: true, mode: 0o700 });
    this.#database = new Sqlite(this.#path, { timeout: 100 });
    const version = versionOf(this.#database);
    if (version > this.#migrations.length) {
      throw new UserError(
        'Your sessions were saved by a newer Vector Floor, and are left untouched. Update this one to open them.',
      );
    }
    // Before any write, since the journal takes the file's permissions.
    if (version < this.#migrations.length) chmodSync(this.#path, 0o600);
    // A rollback journal keeps everything in one file, which opens from a read-only folder too. It is emptied and not
    // deleted, because SQLite cannot make a deletion reach the disk on Windows or macOS, and would undo the commit.
    this.#database.pragma('journal_mode = TRUNCATE');
    flushCommits(this.#database);
    this.#database.pragma('secure_delete = ON');
    if (version > 0 && version < this.#migrations.length) this.backups.make(this.#database, 'before-migration');
    migrate(this.#database, this.#migrations);
    const backup = version === 0 && !this.damage ? this.backups.latest() : undefined;
    if (backup) this.damage = { setAside: null, backup };
  }

  /** A journal left by a failed write belongs to the old file, and would be played over a new one. */
  #rollBack(): void {
    if (!statSync(`${this.#path}-journal`, { throwIfNoEntry: false })?.size) return;
    const file = new Sqlite(this.#path, { timeout: 100 });
    try {
      versionOf(file);
    } finally {
      // Windows replaces no file that is open.
      file.close();
    }
  }

  #recover(error: unknown): void {
    if (!isDamage(error) || this.#database.memory) return this.#carryOnInMemory(error);
    try {
      this.#database.close();
      const setAside = join(this.#home, `damaged-${timestamp()}.db`);
      renameSync(this.#path, setAside);
      rmSync(`${this.#path}-journal`, { force: true });
      this.damage = { setAside, backup: this.backups.latest() };
      this.generation++;
      this.#openFile();
    } catch (failure) {
      this.#carryOnInMemory(failure);
    }
  }

  #carryOnInMemory(error: unknown): void {
    const failed = this.#database as Database | undefined;
    this.unsaved = causeOf(error);
    try {
      if (error instanceof UserError || !failed?.open || !isSound(failed)) throw error;
      this.#database = new Sqlite(versionOf(failed) > 0 ? failed.serialize() : ':memory:');
      this.#copiedFile = true;
    } catch {
      this.#database = new Sqlite(':memory:');
      this.#copiedFile = false;
      this.generation++;
    }
    failed?.close();
    migrate(this.#database, this.#migrations);
  }
}
