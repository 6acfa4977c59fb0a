import { z } from 'zod';
import type { Printable } from '../paper/pack.ts';
import { FORMATS, type Part, PARTS } from '../paper/parts.ts';
import { command, type Of } from '../session/commands.ts';

const part = z.enum(PARTS);

export const PAPER_COMMANDS = [
  command('export-pack'),
  command('show-pack'),
  command('preview-part', { part }),
  command('print-part', { part }),
  command('save-part', { part, format: z.enum(FORMATS) }),
  command('export-summary', { format: z.enum(['pdf', 'csv']) }),
] as const;
export type PaperCommand = Of<typeof PAPER_COMMANDS>;

export interface PaperView {
  paper: {
    part: Part;
    /** Filled while the Print screen is open. The pages are counted once the part has been made. */
    parts: Partial<Record<Part, { fingerprint: string; pages?: number }>>;
    /** Why the parts could not be made. */
    failure: string | null;
    /** An export that is under way. */
    progress: { done: number; doing: Part } | null;
    /** Where this session's pack has just gone. */
    folder: string | null;
  };
  /** The chosen part's own file: a PDF, or the plot's PNG. Apart from the rest, so that it travels only once. */
  proof: { part: Part; bytes: Uint8Array } | null;
}

export const NO_PAPER: PaperView = {
  paper: { part: 'cards', parts: {}, failure: null, progress: null, folder: null },
  proof: null,
};

/** What the paper window is handed. */
export interface PressView {
  job: Printable | null;
  output: 'files' | 'printer';
}

/** The paper window's one message: the job is on the page, with the pictures if it was a plot. */
export const drawnSchema = z.object({
  pictures: z.object({ svg: z.string(), png: z.instanceof(Uint8Array) }).optional(),
  error: z.string().optional(),
});
export type Drawn = z.infer<typeof drawnSchema>;
