import { z } from 'zod';
import { DESK_COMMANDS } from '../session/commands.ts';
import { CORPUS_COMMANDS } from './corpus.ts';
import { IMPORT_COMMANDS } from './importing.ts';
import { LIBRARY_COMMANDS } from './library.ts';
import { PAPER_COMMANDS } from './paper.ts';
import { SESSION_COMMANDS } from './sessions.ts';
import { SHELL_COMMANDS } from './shell.ts';

export const commandSchema = z.discriminatedUnion('type', [
  ...DESK_COMMANDS,
  ...SESSION_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...IMPORT_COMMANDS,
  ...SHELL_COMMANDS,
  ...PAPER_COMMANDS,
  ...CORPUS_COMMANDS,
]);
export type Command = z.infer<typeof commandSchema>;

/** The projector faces the room, so it can drive the lesson and no more. */
export const PROJECTOR_MAY: readonly Command['type'][] = ['next', 'back', 'blank', 'end', 'camera', 'query'];

/** One handler for each command of a group. */
export type Handlers<Group extends Command> = {
  [Type in Group['type']]: (command: Extract<Group, { type: Type }>) => void | Promise<void>;
};
