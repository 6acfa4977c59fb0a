import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Exercise } from '../src/exercise/exercise.ts';
import { exerciseSchema, roomSchema } from '../src/session/schema.ts';
import type { Room } from '../src/floor/room.ts';
import { NO_CORPUS } from '../src/protocol/corpus.ts';
import { NO_PAPER } from '../src/protocol/paper.ts';
import type { Notice, ShellView } from '../src/protocol/shell.ts';
import type { Surroundings } from '../src/protocol/views.ts';
import { type DeskCommand, EXERCISE_EDITS, isAmong } from '../src/session/commands.ts';
import { applyCommand, type Desk, deskOf } from '../src/session/desk.ts';
import { isPast, type Session, teachAgain } from '../src/session/session.ts';
import { lessonFor } from './resources.ts';
import { Records } from './store/records.ts';
import { Sessions } from './store/sessions.ts';
import { Settings } from './store/settings.ts';
import type { Store } from './store/store.ts';

/** The open session and all around it. Every change is applied, committed and then published, in that order. */
export class Workspace {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly settings: Settings;
  readonly exercises: Records<Exercise>;
  readonly rooms: Records<Room>;

  id = '';
  desk!: Desk;
  around: Surroundings;
  /** Something done outside the session, such as deleting another, that Undo reverses first. */
  reversible?: { label: string; undo(): void };

  readonly #listeners: (() => void)[] = [];
  #notices = 0;

  constructor(store: Store, about: ShellView['about']) {
    this.store = store;
    this.sessions = new Sessions(store);
    this.settings = new Settings(store);
    this.exercises = new Records(store, 'exercises', exerciseSchema);
    this.rooms = new Records(store, 'rooms', roomSchema);
    this.around = {
      ...NO_PAPER,
      ...NO_CORPUS,
      about,
      screen: this.settings.get('screen') ?? 'texts',
      sheet: null,
      notice: null,
      displays: [],
      projectorOpen: false,
      sessions: [],
      reviewed: [],
      unsaved: null,
      damage: null,
      library: [],
      rooms: [],
      importing: null,
    };
  }

  get session(): Session {
    return this.desk.session;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Makes this the open session, saving it first if it is new. Presenting ends, since its step may reveal answers. */
  open(session: Session, id: string = randomUUID()): void {
    this.id = id;
    this.reversible = undefined;
    this.#commit(deskOf(session));
  }

  apply(command: DeskCommand): void {
    const { reversible } = this;
    if (command.type !== 'camera') this.reversible = undefined;
    if (command.type === 'undo' && reversible) return reversible.undo();

    const now = Date.now();
    const forks = this.#wouldAlterRecord(command, now);
    const renamed = command.type === 'use-exercise' && { name: this.session.name };
    const from = forks ? deskOf({ ...teachAgain(this.session, now), ...renamed }) : this.desk;
    const desk = applyCommand(from, command, { now, lessonOf: lessonFor });
    this.#followInLibrary(from.session, desk.session);
    if (forks) this.id = randomUUID();
    this.#commit(desk);
    if (forks) this.tell('You are now in a new session. The one that was taught is kept as it was, under Sessions.');
  }

  /** Changes what is saved with the session but is no edit, and so is not undone. */
  record(changes: Partial<Pick<Session, 'exported' | 'source'>>): void {
    this.#commit({ ...this.desk, session: { ...this.session, ...changes } });
  }

  show(parts: Partial<Surroundings> = {}): void {
    const { store, settings } = this;
    if (parts.screen) settings.set('screen', parts.screen);
    // Any read or write may have found the file damaged and begun a new one, which lacks the open session.
    if (!this.sessions.isSaved(this.id, this.session)) this.sessions.save(this.id, this.session);
    settings.set('session', this.id);
    if (store.damage) settings.set('damage', store.damage);
    store.damage = null;

    const found = settings.get('damage');
    const damage = found ? { setAside: found.setAside, backup: found.backup?.made ?? null } : null;
    this.around = {
      ...this.around,
      ...parts,
      unsaved: store.unsaved,
      damage: isDeepStrictEqual(damage, this.around.damage) ? this.around.damage : damage,
    };
    for (const listener of this.#listeners) listener();
  }

  tell(text: string, how: Partial<Pick<Notice, 'tone' | 'undo'>> = {}): void {
    this.show({ notice: { id: ++this.#notices, text, tone: 'plain', ...how } });
  }

  #commit(desk: Desk): void {
    this.desk = desk;
    this.show();
  }

  #wouldAlterRecord(command: DeskCommand, now: number): boolean {
    if (!isAmong(EXERCISE_EDITS, command)) return false;
    const { progress } = this.session;
    if (command.type === 'use-exercise') return progress.taught !== null;
    // A lesson that runs over two days may still gain a query on the second.
    const onlyQueries = command.type === 'set-exercise' && Object.keys(command.changes).join() === 'queries';
    return isPast(this.session, now) && !this.desk.passing.presenting && !(onlyQueries && progress.share < 1);
  }

  /** The user's own exercise in the library follows edits to its copy, unless it has since gone its own way. */
  #followInLibrary(before: Session, after: Session): void {
    const { source, exercise } = after;
    if (source === null || source !== before.source || exercise === before.exercise) return;
    if (isDeepStrictEqual(this.exercises.get(source), before.exercise)) this.exercises.set(source, exercise);
  }
}
