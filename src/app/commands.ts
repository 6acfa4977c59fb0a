import { z } from 'zod';
import { BIN_COMMANDS } from './bin.ts';
import { command } from './command.ts';
import { CORPUS_COMMANDS } from './corpus.ts';
import { DISPLAY_COMMANDS } from './displays.ts';
import { IMPORT_COMMANDS } from './importing.ts';
import { LIBRARY_COMMANDS } from './library.ts';
import { PHONE_COMMANDS } from './phones/phones.ts';
import { PRINT_COMMANDS } from './printing.ts';
import { BACKUP_COMMANDS } from './recovery.ts';
import { ROOM_COMMANDS } from './rooms.ts';
import { OPEN_SESSION_COMMANDS } from './session/commands.ts';
import { SESSION_COMMANDS } from './sessions.ts';
import { SHARE_COMMANDS } from './sharing.ts';
import { UI_COMMANDS } from './ui-state.ts';

export const commandSchema = z.discriminatedUnion('type', [
  command('undo'),
  command('redo'),
  ...OPEN_SESSION_COMMANDS,
  ...UI_COMMANDS,
  ...DISPLAY_COMMANDS,
  ...SESSION_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...ROOM_COMMANDS,
  ...BIN_COMMANDS,
  ...BACKUP_COMMANDS,
  ...IMPORT_COMMANDS,
  ...PRINT_COMMANDS,
  ...SHARE_COMMANDS,
  ...CORPUS_COMMANDS,
  ...PHONE_COMMANDS,
]);
export type Command = z.infer<typeof commandSchema>;

export type { Reply } from './command.ts';
