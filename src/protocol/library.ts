import { z } from 'zod';
import { line } from '../session/schema.ts';
import type { Room } from '../floor/room.ts';
import { command, type Of } from '../session/commands.ts';

const id = z.string().max(100);

export const LIBRARY_COMMANDS = [
  command('use-from-library', { id }),
  command('save-to-library'),
  command('remove-from-library', { id }),
  command('make-usual', { id }),
  command('export-exercise'),
  command('save-room'),
  command('forget-room', { name: line }),
] as const;
export type LibraryCommand = Of<typeof LIBRARY_COMMANDS>;

export interface LibraryEntry {
  id: string;
  shelf: 'own' | 'exercises' | 'lessons';
  title: string;
  summary: string;
  documents: number;
  axes: string[];
  /** New sessions start with it. */
  usual: boolean;
}

export interface LibraryView {
  /** Filled while the Library screen is open. */
  library: LibraryEntry[];
  rooms: Room[];
}
