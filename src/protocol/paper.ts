import { command, type Of } from '../session/commands.ts';

export const PAPER_COMMANDS = [command('export-pack')] as const;
export type PaperCommand = Of<typeof PAPER_COMMANDS>;

export interface PaperView {
  paper: null;
}

export const NO_PAPER: PaperView = { paper: null };
