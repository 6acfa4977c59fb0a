import { z } from 'zod';
import type { RosterPreview } from '../import/roster.ts';
import type { Split } from '../import/split.ts';
import { studentName } from '../session/schema.ts';
import { command, type Of } from '../session/commands.ts';

const column = z.int().min(0);
const purpose = z.enum(['texts', 'corpus', 'roster']);
export type Purpose = z.infer<typeof purpose>;

const splitChoice = z
  .object({
    method: z.enum(['numbered', 'headings', 'paragraphs', 'lines', 'rows', 'files']),
    titleColumn: column.nullable(),
    textColumn: column,
    header: z.boolean(),
  })
  .partial();

/** Where texts or names come from. */
export type Origin = { paths: string[] } | { text: string };

export const IMPORT_COMMANDS = [
  command('choose-files', { purpose, folder: z.boolean().optional() }),
  command('open-files', { purpose, paths: z.array(z.string()).min(1) }),
  command('paste', { purpose, text: z.string() }),
  command('resplit', { choice: splitChoice }),
  command('choose-name-columns', { columns: z.array(column).max(4) }),
  /** `chosen` counts from 0 among the documents of the preview. */
  command('accept-texts', { chosen: z.array(column).min(1), into: z.enum(['replace', 'append']) }),
  command('accept-corpus'),
  command('accept-roster', { names: z.array(studentName).min(1) }),
  command('cancel-import'),
] as const;
export type ImportCommand = Of<typeof IMPORT_COMMANDS>;

/** The start of a split. The whole of it stays in the worker. */
export interface TextsPreview extends Omit<Split, 'documents'> {
  documents: { title: string; opening: string; counts: number[]; words: number; tooLong: boolean }[];
  total: number;
  totalLeftOut: number;
  /** What the counts are of. */
  counted: string[];
}

export interface ImportView {
  importing:
    | null
    | ({ name: string; purpose: Purpose } & (
        | { state: 'reading'; share: number }
        | { state: 'texts'; preview: TextsPreview }
        | { state: 'roster'; preview: RosterPreview }
      ));
}
