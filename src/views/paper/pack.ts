import type { Text } from '../../base/format/phrase.ts';
import { type Lesson, taughtIn } from '../../engine/lesson.ts';
import type { Options, Session } from '../../model/session/schema.ts';
import { NO_ANSWERS } from '../../model/session/session.ts';
import { classroomOf } from '../../script/classroom.ts';
import type { Figure } from '../../script/slide.ts';
import { type Script, scriptOf } from '../../script/script.ts';
import type { Booklet } from './booklet.ts';
import { coordinatesOf } from './coordinates.ts';
import { answerKeyOf } from './key.ts';
import { ABOUT, type Part, PARTS } from './parts.ts';
import { setupOf } from './setup.ts';
import { type Sheets, sheetsOf } from './sheet.ts';
import { type Signs, signsOf } from './signs.ts';
import { type SlipSet, slipsOf } from './slips.ts';
import { labelledFigure } from './stages.ts';
import { type Stamp, stampOf } from './stamp.ts';
import type { Summary } from './summary.ts';

export type Content =
  | { kind: 'sheets'; sheets: Sheets; large: boolean }
  | { kind: 'slips'; sets: SlipSet[]; large: boolean }
  | { kind: 'signs'; signs: Signs }
  | { kind: 'booklet'; booklet: Booklet }
  | { kind: 'plot'; figure: Figure }
  | { kind: 'summary'; summaries: Summary[] };

/** All that the paper window is told, to make one file. */
export interface Printable {
  title: Text;
  paper: Options['paper'];
  stamp: Stamp;
  content: Content;
  /** The number of its first page, when it is one batch of several. */
  firstPage?: number;
}

export type PackSource = Pick<Session, 'students' | 'options' | 'room'>;

function contentOf(part: Part, script: Script, source: PackSource): Content {
  const { lesson } = script;
  const { students, options } = source;
  switch (part) {
    case 'cards':
      return { kind: 'sheets', sheets: sheetsOf(script, students), large: options.largePrint };
    case 'slips':
      return { kind: part, sets: slipsOf(lesson), large: options.largePrint };
    case 'signs':
      return { kind: part, signs: signsOf(lesson, students) };
    case 'setup':
      return { kind: 'booklet', booklet: setupOf(lesson, students) };
    case 'key':
      return {
        kind: 'booklet',
        booklet: answerKeyOf(script, classroomOf({ ...source, answers: NO_ANSWERS, phones: [], ballots: [] })),
      };
    case 'coordinates':
      return { kind: 'booklet', booklet: coordinatesOf(lesson, students) };
    case 'plot':
      return { kind: part, figure: labelledFigure(taughtIn(lesson).find(({ plotted }) => plotted)!) };
  }
}

/** The parts that a lesson has. Most are about the floor, and a lesson that walks nowhere has no use for them. */
export function partsOf(lesson: Lesson, { options }: Pick<Session, 'options'>): Part[] {
  const taught = taughtIn(scriptOf(lesson, options).lesson);
  if (taught.some(({ walked }) => walked)) return [...PARTS];
  return taught.some(({ plotted }) => plotted) ? ['cards', 'key', 'plot'] : ['cards', 'key'];
}

export function printableOf(part: Part, lesson: Lesson, source: PackSource): Printable {
  const content = contentOf(part, scriptOf(lesson, source.options), source);
  return { title: ABOUT[part].name, paper: source.options.paper, stamp: stampOf(lesson), content };
}
