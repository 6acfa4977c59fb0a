import { parentPort } from 'node:worker_threads';
import type { Origin, TextsPreview } from '../../src/app/reader.ts';
import { opening } from '../../src/base/format/strings.ts';
import { type Axis, axisName } from '../../src/base/text/axis.ts';
import { tally } from '../../src/base/text/count.ts';
import { axesFor } from '../../src/features/import/adopt.ts';
import { pastedRows } from '../../src/features/import/name-list.ts';
import { readRoster, type RosterFile } from '../../src/features/import/roster.ts';
import { pastedSource, type Source } from '../../src/features/import/source.ts';
import { type Split, type SplitChoice, splitSources } from '../../src/features/import/split.ts';
import { LONGEST_TEXT } from '../../src/model/exercise/limits.ts';
import { readRosterFile } from '../reading/roster.ts';
import { readSources } from '../reading/texts.ts';
import { progressTo } from './calls.ts';

const MOST_PREVIEWED = 200;

let sources: Source[] = [];
let split: Split | undefined;
// A roster's other columns, with their IDs and grades, never leave this thread.
let list: RosterFile = { rows: [] };

/** The documents of the preview. Once they are `taken`, all else is let go. */
export function previewed(taken: boolean): Pick<Split, 'documents' | 'title'> {
  const { documents, title } = split!;
  if (taken) [sources, split] = [[], undefined];
  return { documents, title };
}

export const importJobs = {
  async readTexts(origin: Origin) {
    const onProgress = progressTo(parentPort!);
    sources =
      'text' in origin
        ? [pastedSource(origin.text)]
        : await readSources(origin.paths, { onProgress, encoding: origin.encoding });
  },

  async split(choice: SplitChoice, current: Axis[], forFloor: boolean): Promise<TextsPreview> {
    split = splitSources(sources, choice, current);
    const axes = axesFor(split, current);
    const documents = split.documents.slice(0, MOST_PREVIEWED).map(({ title, text }) => {
      const { counts, total } = tally(forFloor ? text.slice(0, LONGEST_TEXT) : '', axes);
      return {
        title: opening(title, 120),
        opening: opening(text, 280),
        counts,
        words: total,
        tooLong: text.length > LONGEST_TEXT,
      };
    });
    const { offered, ...found } = split;
    const leftOut = split.leftOut.filter((text) => !offered.includes(text));
    return {
      ...found,
      documents,
      leftOut: leftOut.slice(0, 50).map((text) => opening(text, 300)),
      warnings: split.warnings.slice(0, 3),
      total: split.documents.length,
      totalLeftOut: leftOut.length,
      counted: axes.map(axisName),
    };
  },

  take: async (chosen: number[]) => chosen.flatMap((index) => split?.documents[index] ?? []),

  async readRoster(origin: Origin) {
    list =
      'text' in origin ? { rows: pastedRows(origin.text) } : await readRosterFile(origin.paths[0]!, origin.encoding);
  },

  async roster(name: string, columns?: number[]) {
    const { rows, ...read } = list;
    return { ...readRoster(rows, name, columns), ...read };
  },
};
