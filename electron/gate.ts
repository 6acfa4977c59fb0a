import type { WebContents } from 'electron';
import { type Command, commandSchema, type Handlers } from '../src/protocol/commands.ts';
import type { Reply } from '../src/protocol/views.ts';
import { Refusal } from '../src/refusal.ts';
import { DESK_COMMANDS, type DeskCommand, isAmong } from '../src/session/commands.ts';
import { logError, logEvent } from './log.ts';
import { Cancelled } from './workers/calls.ts';
import type { Workspace } from './workspace.ts';

export type Features = Handlers<Exclude<Command, DeskCommand>>;

/** The one way in, for windows, menus and keys alike. */
export class Gate {
  readonly #workspace: Workspace;
  readonly #features: Features;

  constructor(workspace: Workspace, features: Features) {
    this.#workspace = workspace;
    this.#features = features;
  }

  /** Lets a page give commands: all of them, or only those listed. */
  admit(contents: WebContents, allowed?: readonly Command['type'][]): void {
    contents.ipc.handle('command', (event, message: unknown): Reply | Promise<Reply> => {
      const read = commandSchema.safeParse(message);
      if (!read.success) {
        const tooBig = read.error.issues.some((issue) => issue.code === 'too_big');
        return {
          ok: false,
          message: tooBig
            ? 'That is more than Vector Floor can hold there, so nothing changed.'
            : 'That was not understood, so nothing changed.',
        };
      }
      if (event.senderFrame === contents.mainFrame && (allowed?.includes(read.data.type) ?? true))
        return this.perform(read.data);
      logEvent(`Refused ${read.data.type} from a page that may not give it`);
      return { ok: false, message: 'This window may not do that.' };
    });
  }

  async perform(command: Command): Promise<Reply> {
    try {
      if (isAmong(DESK_COMMANDS, command)) {
        this.#workspace.apply(command);
        if (command.type === 'present') this.#workspace.show({ screen: 'teach', sheet: null });
      } else await (this.#features[command.type] as (given: Command) => void | Promise<void>)(command);
      return { ok: true };
    } catch (error) {
      if (error instanceof Cancelled) return { ok: true };
      if (error instanceof Refusal) return { ok: false, message: error.message };
      logError(`${command.type} failed`, error);
      return {
        ok: false,
        message: 'Something went wrong, and that was not done. The log in the data folder has the details.',
      };
    }
  }

  /** For commands that come from no page, whose failure has to be told. */
  async performAloud(command: Command): Promise<void> {
    const reply = await this.perform(command);
    if (!reply.ok) this.#workspace.tell(reply.message, { tone: 'bad' });
  }
}
