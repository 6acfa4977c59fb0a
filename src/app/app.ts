import { Cancelled, UserError } from '../base/errors.ts';
import { type Audience, type Audiences, audiencesOf } from './audiences.ts';
import { type Handlers, isAmong, type Reply } from './command.ts';
import { type Command, commandSchema } from './commands.ts';
import { Exercises } from './exercises.ts';
import { type Features, featuresOf, gathered } from './features.ts';
import { FileChooser } from './file-chooser.ts';
import { History } from './history.ts';
import type { PhoneHost } from './phones/network.ts';
import type { Ports } from './ports.ts';
import type { Services } from './services.ts';
import { OPEN_SESSION_COMMANDS, type OpenSessionCommand } from './session/commands.ts';
import { OpenSession } from './session/open-session.ts';
import { UiState } from './ui-state.ts';

type OtherCommand = Exclude<Command, OpenSessionCommand>;

const refused = (message: string): Reply => ({ ok: false, message });

/** The whole app, on whatever ports it is given. */
export class App {
  readonly audiences: Audiences;
  readonly open: OpenSession;

  readonly #services: Services;
  readonly #features: Features;
  readonly #handlers: Handlers<OtherCommand>;
  readonly #listeners: (() => void)[] = [];

  constructor(ports: Ports) {
    const history = new History(ports.system.now);
    const ui = new UiState(ports, history, () => this.publish());
    const exercises = new Exercises(ports, history);
    const open = (this.open = new OpenSession(ports, history, ui, exercises));
    this.#services = { ...ports, history, ui, exercises, open, chooser: new FileChooser(ports, ui) };
    this.#features = featuresOf(this.#services, (requests) => this.#performForPhones(requests));
    this.#handlers = {
      ...gathered(this.#features, (feature) => feature.handlers),
      undo: () => open.travel('undo'),
      redo: () => open.travel('redo'),
    };
    this.audiences = audiencesOf(this.#services, this.#features);
  }

  /** The listener reads the views that it wants. */
  onPublish(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Commits first, so that nothing is shown as done that a crash could take back. */
  publish(): void {
    for (const feature of Object.values(this.#features)) if ('follow' in feature) feature.follow();
    this.#services.storage.commit();
    for (const listener of this.#listeners) listener();
  }

  /** The one way in, for windows, menus and keys alike: validate, check the sender, apply, commit, publish. */
  async perform(message: unknown, sender: Audience): Promise<Reply> {
    this.#features.phones.takeWaiting();
    const reply = await this.#apply(message, sender);
    this.publish();
    return reply;
  }

  /** Their messages come by the hundred, so they are committed and published together. */
  async #performForPhones(requests: Parameters<PhoneHost['perform']>[0]): Promise<Reply[]> {
    const replies = await Promise.all(
      requests.map(({ phone, message }) => this.#apply({ ...message, phone }, this.audiences.phone(phone))),
    );
    this.publish();
    return replies;
  }

  async #apply(message: unknown, sender: Audience): Promise<Reply> {
    const { data: command, error } = commandSchema.safeParse(message);
    if (error?.issues.some((issue) => issue.code === 'too_big'))
      return refused('That is more than Vector Floor can hold there, so nothing changed.');
    if (!command) return refused('That was not understood, so nothing changed.');
    if (sender.commands !== 'all' && !sender.commands.includes(command.type))
      return refused('This window may not do that.');
    try {
      await this.#route(command);
      return { ok: true };
    } catch (error) {
      if (error instanceof Cancelled) return { ok: false, message: null };
      if (error instanceof UserError) return refused(error.message);
      this.#services.system.logError(`${command.type} failed`, error);
      return refused('Something went wrong, and that was not done. The log in the data folder has the details.');
    }
  }

  /** For the instructor's commands that come from no page, whose failure has to be told. */
  async performAndTell(command: Command): Promise<void> {
    const reply = await this.perform(command, this.audiences.console);
    if (reply.ok || reply.message === null) return;
    this.#services.ui.tell(reply.message, { tone: 'bad' });
    this.publish();
  }

  async #route(command: Command): Promise<void> {
    if (!isAmong(OPEN_SESSION_COMMANDS, command)) {
      this.open.settle();
      return (this.#handlers[command.type] as (given: OtherCommand) => void | Promise<void>)(command);
    }
    await this.open.apply(command);
    if (command.type !== 'present') return;
    this.#services.ui.screen = 'teach';
    this.#services.ui.sheet = null;
  }
}
