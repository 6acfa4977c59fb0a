import { z } from 'zod';
import { command, type Of } from '../session/commands.ts';

export const SCREENS = [
  'texts',
  'queries',
  'edit',
  'library',
  'room',
  'class',
  'print',
  'teach',
  'corpus',
  'sessions',
] as const;
export type Screen = (typeof SCREENS)[number];

const sheet = z.enum(['shortcuts', 'about']).nullable();

export const SHELL_COMMANDS = [
  command('open-screen', { screen: z.enum(SCREENS) }),
  command('open-sheet', { sheet }),
  command('choose-display', { display: z.string() }),
  command('swap-displays'),
  command('toggle-full-screen'),
  command('zoom', { way: z.enum(['in', 'out', 'reset']) }),
  command('show-data-folder'),
] as const;
export type ShellCommand = Of<typeof SHELL_COMMANDS>;

/** A passing message. Each has a new id, so that the same words can be said twice. */
export interface Notice {
  id: number;
  text: string;
  tone: 'plain' | 'bad';
  undo?: true;
}

export interface ShellView {
  screen: Screen;
  sheet: z.infer<typeof sheet>;
  notice: Notice | null;
  displays: { key: string; name: string; projector: boolean }[];
  projectorOpen: boolean;
  about: { version: string; home: string; mac: boolean };
}
