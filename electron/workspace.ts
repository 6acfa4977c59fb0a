import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Exercise } from '../src/exercise/exercise.ts';
import { exerciseSchema, roomSchema } from '../src/session/schema.ts';
import type { Room } from '../src/floor/room.ts';
import { NO_CORPUS } from '../src/protocol/corpus.ts';
import { NO_PAPER } from '../src/protocol/paper.ts';
import type { Notice, ShellView } from '../src/protocol/shell.ts';
import type { Surroundings } from '../src/protocol/views.ts';
import type { DeskCommand } from '../src/session/commands.ts';
import { applyCommand, type Desk, deskOf } from '../src/session/desk.ts';
import { successorFor } from '../src/session/record.ts';
import type { Session } from '../src/session/session.ts';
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
  outside?: { label: string; undone: boolean; undo(): void; redo(): void };
  /** Whether the user has changed anything since saving failed. */
  atRisk = false;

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
    this.#forgetOutside();
    this.#commit(deskOf(session));
  }

  apply(command: DeskCommand): void {
    const { outside } = this;
    if (outside && command.type === (outside.undone ? 'redo' : 'undo')) {
      this.outside = { ...outside, undone: !outside.undone };
      (outside.undone ? outside.redo : outside.undo)();
      return this.show({ notice: null });
    }

    const now = Date.now();
    const successor = successorFor(this.desk, command, now);
    const from = successor ? deskOf(successor) : this.desk;
    const desk = applyCommand(from, command, { now, lessonOf: lessonFor });
    this.#followInLibrary(from.session, desk.session);
    if (successor) this.id = randomUUID();
    if (desk.history !== this.desk.history) this.#forgetOutside();
    const changes = desk.session !== this.session;
    this.#commit(desk);
    this.atRisk = this.store.unsaved !== null && (this.atRisk || changes);
    if (successor)
      this.tell('You are now in a new session. The one that was taught is kept as it was, under Sessions.');
  }

  /** Does something outside the open session, such as deleting another, so that Undo reverses it first. */
  reversibly(label: string, redo: () => void, undo: () => void): void {
    redo();
    this.outside = { label, redo, undo, undone: false };
    this.show();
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

  #forgetOutside(): void {
    this.outside = undefined;
    // Its button would now undo something else.
    if (this.around.notice?.undo) this.around = { ...this.around, notice: null };
  }

  /** The user's own exercise in the library follows edits to its copy, unless it has since gone its own way. */
  #followInLibrary(before: Session, after: Session): void {
    const { source, exercise } = after;
    if (source === null || source !== before.source || exercise === before.exercise) return;
    if (isDeepStrictEqual(this.exercises.get(source), before.exercise)) this.exercises.set(source, exercise);
  }
}
