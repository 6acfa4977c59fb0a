import { changed } from '../../base/changes.ts';
import type { Language } from '../../base/format/language.ts';
import { type Lesson, lessonOf } from '../../engine/lesson.ts';
import { roomIn } from '../../model/room/room.ts';
import type { Session } from '../../model/session/schema.ts';
import { languageTagOf, newSession } from '../../model/session/session.ts';
import { type Script, scriptOf } from '../../script/script.ts';
import { isAmong } from '../command.ts';
import type { Exercises } from '../exercises.ts';
import type { History } from '../history.ts';
import type { Ports } from '../ports.ts';
import type { UiState } from '../ui-state.ts';
import { type Edit, type OpenSessionCommand, PRESENTATION_COMMANDS } from './commands.ts';
import type { Context } from './context.ts';
import { applyEdit } from './edits.ts';
import { gestureOf } from './gestures.ts';
import { type Doubt, type Owner, ownerOf, successorOf } from './ownership.ts';
import { hasSeenSpots, keepPlace } from './place.ts';
import { applyPresentation, AT_REST, type Presentation, type SessionState } from './presentation.ts';
import { keepLow } from './seated.ts';

/** A lesson that runs past midnight is not on another day. */
const ONE_HOUR = 60 * 60 * 1000;

/** The session that is open, and what is being shown of it. */
export class OpenSession {
  presentation: Presentation = AT_REST;
  /** Whether the last run of the app was cut off while it was presenting. */
  readonly interrupted: boolean;

  readonly #ports: Ports;
  readonly #history: History;
  readonly #ui: UiState;
  readonly #exercises: Exercises;
  /** When the user said that this is the same class. */
  #confirmed: Partial<Record<Doubt['about'], number>> = {};
  /** The session before the typing that `settle` has yet to look at. */
  #typedFrom?: Session;

  constructor(ports: Ports, history: History, ui: UiState, exercises: Exercises) {
    this.#ports = ports;
    this.#history = history;
    this.#ui = ui;
    this.#exercises = exercises;
    const { sessions, settings } = ports.storage;
    const [last, cutOff] = [settings.get('session'), settings.get('presenting')];
    this.begin(last !== undefined && sessions.get(last) ? last : this.nextAfter(last));
    this.interrupted = cutOff !== undefined;
    if (cutOff?.session !== this.id || this.#isAnotherDay(cutOff.at)) return;
    this.#confirmed.teaching = cutOff.at;
    this.presentation = { ...AT_REST, began: cutOff.began, timers: cutOff.timers };
  }

  get id(): string {
    return this.#ports.storage.settings.get('session')!;
  }

  get session(): Session {
    return this.#ports.storage.sessions.get(this.id)!;
  }

  readonly lessonOf = ({ exercise, room }: Session): Lesson =>
    lessonOf(exercise, room, this.#ports.resources.dataFor(exercise));

  readonly scriptOf = (session: Session): Script =>
    scriptOf(this.lessonOf(session), session.options, session.answers.claims);

  readonly languageOf = (session: Session): Language => this.#ports.resources.language(languageTagOf(session));

  /** What to open in a session's place: the latest other that can be read, or else a new one. */
  nextAfter(id: string | undefined): string | Session {
    const { storage } = this.#ports;
    const others = storage.listSessions().filter((entry) => entry.id !== id && !entry.deleted);
    return others.find((entry) => storage.sessions.get(entry.id))?.id ?? this.fresh();
  }

  /** The default exercise, in the region's spelling, with the room and paper of the session before. The room's overrides belonged to its exercise. */
  fresh(before?: Session): Session {
    const { system } = this.#ports;
    const { exercise, source } = this.#exercises.default;
    const room = before ? { ...before.room, scale: null, twine: null, inset: null } : roomIn(system.region.units);
    const { paper } = before?.options ?? system.region;
    const { english } = system.region;
    return { ...newSession(exercise, room, system.now(), { paper, english }), source };
  }

  /** Opens a stored session, or adds one and opens it, as a part of the caller's action. */
  enter(target: string | Session): void {
    const { storage, system } = this.#ports;
    this.settle();
    const id = typeof target === 'string' ? target : system.newId();
    if (typeof target !== 'string') this.#history.set(storage.sessions, id, target);
    this.#history.set(storage.settings, 'session', id);
    this.#reset();
  }

  /** Enters a session with nothing to undo, since Undo must not change one that is out of sight. */
  begin(target: string | Session): void {
    this.#history.act({ label: '' }, () => this.enter(target));
    this.#history.clear();
  }

  /** Called before anything that would end the lesson. Rejects as cancelled unless the user agrees. */
  async leave(): Promise<void> {
    if (!this.presentation.presenting) return;
    await this.#ui.confirm('End the lesson?', 'That would take it off the projector.', 'Go on teaching', 'End it');
    this.end();
  }

  /** Puts right the step reached, which typing in the editor leaves for later. Any other command comes after this. */
  settle(): void {
    const from = this.#typedFrom;
    if (!from) return;
    this.#typedFrom = undefined;
    this.#ports.storage.sessions.set(this.id, keepPlace(from, this.session, this.#context, true));
  }

  end(): void {
    this.settle();
    this.#take('this', { type: 'end' });
  }

  /** Applies a command, once it is known which class it is for. `also` adds to the same action. */
  async apply(command: OpenSessionCommand, also?: () => void): Promise<void> {
    if (!this.#placeCanWait(command)) this.settle();
    if (command.type === 'use-exercise') await this.leave();
    const after = this.#reduce(command);
    const found = ownerOf(this.#state, after, command, {
      ...this.#context,
      anotherDay: this.#isAnotherDay(this.session.progress.taught),
      isConfirmed: (about) => about in this.#confirmed && !this.#isAnotherDay(this.#confirmed[about]),
    });
    if (typeof found === 'string') return this.#take(found, command, also, found === 'this' ? after : undefined);

    const { id } = this;
    const owner = await this.#ui.ask(found);
    if (id !== this.id) return;
    if (owner === 'this') this.#confirmed[found.about] = this.#ports.system.now();
    this.#take(owner, command, also);
  }

  /** Undoes or redoes an action. The step reached, the phones' ballots and what was exported are not edits, and stay. */
  travel(way: 'undo' | 'redo'): void {
    const { id, session: before } = this;
    if (this.#history.travel(way)?.switches) this.#reset();
    if (id !== this.id) return;
    const { progress, exported, written, phones, ballots } = before;
    const after = changed(this.session, { progress, exported, written, phones, ballots });
    this.#ports.storage.sessions.set(id, keepPlace(before, after, this.#context));
  }

  get #state(): SessionState {
    return { session: this.session, presentation: this.presentation };
  }

  get #context(): Context {
    const { now, newId } = this.#ports.system;
    return { now: now(), newId, lessonOf: this.lessonOf, scriptOf: this.scriptOf, languageOf: this.languageOf };
  }

  #isAnotherDay(time: number | null = null): boolean {
    const { now, dayOf } = this.#ports.system;
    return time !== null && dayOf(time) !== dayOf(now()) && Math.abs(now() - time) > ONE_HOUR;
  }

  #isTyped(command: OpenSessionCommand): boolean {
    if (this.presentation.presenting || isAmong(PRESENTATION_COMMANDS, command)) return false;
    return Boolean(gestureOf(command, this.session).field);
  }

  /** Even if a crash comes first, a class that has seen the spots is then shown nothing before its time. */
  #placeCanWait(command: OpenSessionCommand): boolean {
    if (this.#ui.screen !== 'edit' || !this.#isTyped(command)) return false;
    return this.#typedFrom !== undefined || hasSeenSpots(this.session, this.#context);
  }

  #reduce(command: OpenSessionCommand): SessionState {
    const { session, presentation } = this;
    if (isAmong(PRESENTATION_COMMANDS, command)) return applyPresentation(this.#state, command, this.#context);
    const edited = changed(session, applyEdit(session, command, this.#context));
    return {
      session: this.#placeCanWait(command) ? edited : keepPlace(session, edited, this.#context, this.#isTyped(command)),
      // The answers of another exercise must not appear on a projector that was showing those of this one.
      presentation: command.type === 'use-exercise' ? AT_REST : presentation,
    };
  }

  #take(owner: Owner, command: OpenSessionCommand, also?: () => void, known?: SessionState): void {
    const edit = isAmong(PRESENTATION_COMMANDS, command) ? undefined : command;
    const gesture = edit ? gestureOf(edit, this.session) : { label: 'tried query' };
    const goesOn = owner !== 'this' && command.type === 'go';
    this.#history.act({ ...gesture, ...(owner !== 'this' && { switches: true }) }, () => {
      if (owner !== 'this') {
        this.enter(successorOf(this.session, owner, command, this.#ports.system.now()));
        this.#ui.tell('You are in a new session. The last one is kept as it was, under Sessions.');
      }
      const { session, presentation } = known ?? this.#reduce(command);
      if (edit) this.#keepEdit(edit, session);
      else this.#keepProgress(session, presentation);
      this.#show(presentation);
      also?.();
    });
    if (goesOn) this.#take('this', { type: 'present' });
    if (this.presentation.presenting && !edit) this.#history.forgetSwitches();
  }

  #keepEdit(edit: Edit, edited: Session): void {
    const before = this.session;
    if (edited === before) return;
    if (edited.exercise !== before.exercise && this.#placeCanWait(edit)) this.#typedFrom ??= before;
    const { session, warning } = keepLow(before, edited, this.#context);
    if (warning) this.#ui.tell(warning, { tone: 'warn' });
    let { source } = session;
    if (edit.type === 'use-exercise') this.#exercises.keep(before);
    else if (session.exercise !== before.exercise) source = this.#exercises.follow(before, session.exercise);
    if (edit.type === 'remove-document') this.#exercises.binDocument(before.exercise, edit.number);
    if (edit.type === 'remove-step') this.#exercises.binStep(before.exercise, edit.id);
    this.#history.set(this.#ports.storage.sessions, this.id, { ...session, source });
  }

  #keepProgress(session: Session, { presenting }: Presentation): void {
    const { sessions } = this.#ports.storage;
    // The user vouched for the class that was in the room, and once that has reached the end the next may come in.
    const atTheEnd = presenting && session.progress.share === 1;
    if (atTheEnd && (this.session.progress.share !== 1 || !this.presentation.presenting)) this.#confirmed = {};
    if (session.answers === this.session.answers) sessions.set(this.id, session);
    else this.#history.set(sessions, this.id, session);
  }

  #show(presentation: Presentation): void {
    const { storage, system } = this.#ports;
    const { presenting, began, timers } = presentation;
    const moved = presenting !== this.presentation.presenting || timers !== this.presentation.timers;
    if (moved || !presenting)
      storage.settings.set(
        'presenting',
        presenting ? { session: this.id, at: system.now(), began, timers } : undefined,
      );
    this.presentation = presentation;
  }

  #reset(): void {
    this.#show(AT_REST);
    this.#confirmed = {};
  }
}
