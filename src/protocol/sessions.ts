import { z } from 'zod';
import { line } from '../session/schema.ts';
import { command, type Of } from '../session/commands.ts';
import type { Session } from '../session/session.ts';

const id = z.string().max(100);

export const SESSION_COMMANDS = [
  command('new-session'),
  command('open-session', { id }),
  command('rename-session', { id, name: line }),
  command('teach-again', { id }),
  command('delete-session', { id }),
  command('restore-session', { id }),
  command('erase-session', { id }),
  command('export-session', { id, names: z.boolean() }),
  /** Loads sessions for a summary: one, or two to set side by side. None puts the summary away. */
  command('review', { ids: z.array(id).max(2) }),
  command('restore-backup', { accept: z.boolean() }),
] as const;
export type SessionCommand = Of<typeof SESSION_COMMANDS>;

export interface SessionEntry {
  id: string;
  deleted: boolean;
  /** Missing when the session cannot be read. */
  about?: {
    name: string;
    date: number;
    exercise: string;
    room: Pick<Session['room'], 'name' | 'width' | 'depth' | 'units'>;
    students: number;
    share: number;
  };
}

export interface SessionsView {
  /** Filled while the Sessions screen is open. */
  sessions: SessionEntry[];
  reviewed: { id: string; session: Session }[];
  /** Why changes are not reaching the disk. */
  unsaved: string | null;
  /** Set after a damaged database was set aside. `backup` is when the latest backup was made. */
  damage: { setAside: string; backup: number | null } | null;
}
