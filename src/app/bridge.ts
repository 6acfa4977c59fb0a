import type { Reply } from './command.ts';
import type { Command } from './commands.ts';

/** What carries an audience's commands to the app, and its view back. */
export interface Bridge<View, File, Given = Command> {
  /** Dropped `files` become the command's `paths`. */
  send(command: Given, files?: File[]): Promise<Reply>;
  /** The first call brings the whole view. Later ones bring the parts that changed. */
  subscribe(listener: (parts: Partial<View>) => void): void;
}
