import { type Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../src/base/errors.ts';
import { thousands } from '../../src/base/format/numbers.ts';
import type { Axis } from '../../src/base/text/axis.ts';
import { keysOf } from '../../src/base/text/words.ts';
import { type Weight, WEIGHTS } from '../../src/base/vectors/weights.ts';
import { type Encoding, ENCODING_LABELS } from '../../src/features/import/encodings.ts';
import type { Range } from '../../src/model/room/limits.ts';
import { inRange, parseLength, parseSides, type Typed } from '../../src/model/room/typed-lengths.ts';
import { MINUTES } from '../../src/model/session/limits.ts';
import { MOST_STUDENTS } from '../../src/model/student/limits.ts';
import { languageTags } from '../resources.ts';

export interface ExerciseOptions {
  axes?: Axis[] | 'all';
  query?: string[];
  room?: [Typed, Typed];
  ceiling?: Typed;
  reach?: Typed;
  tile?: Typed;
  scale?: Typed;
  twine?: Typed;
  roster?: string;
  encoding?: Encoding;
  students?: number;
  weight?: Weight;
  minutes?: number;
  floor?: boolean;
  language?: string;
}

export interface ReportOptions extends ExerciseOptions {
  topics?: boolean;
  top?: number;
  json?: boolean;
}

export interface OutOptions extends ExerciseOptions {
  out: string;
  paper?: 'a4' | 'letter';
  largePrint?: boolean;
  force?: boolean;
}

export interface ShareOptions extends OutOptions {
  votes?: boolean;
}

/** Lets commander put the option's name in front of the reason. */
function checked<Value>(parse: (typed: string) => Value): (typed: string) => Value {
  return (typed) => {
    try {
      return parse(typed);
    } catch (error) {
      throw error instanceof UserError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

const ranged = (typed: Typed, range: Range): Typed => ({ ...typed, metres: inRange(typed.metres, range, typed.units) });
const length = (range: Range) => checked((typed) => ranged(parseLength(typed), range));

export const wholeNumber = (most: number, least = 1) =>
  checked((typed) => {
    if (!/^\d+$/.test(typed) || Number(typed) < least || Number(typed) > most)
      throw new UserError(`Give a whole number from ${least} to ${thousands(most)}.`);
    return Number(typed);
  });

function parseAxes(typed: string): Axis[] | 'all' {
  if (typed.trim().toLowerCase() === 'all') return 'all';
  const axes = typed
    .split(/[,，、]/)
    .map((group) => ({ words: group.split('/').map((word) => word.trim()), inflections: false }));
  const keys = axes.flatMap((axis) => axis.words.map((word) => keysOf(word).join(' ')));
  if (keys.includes('')) throw new UserError('Give words with commas between them, such as data,people,library.');
  if (new Set(keys).size < keys.length) throw new UserError('Give each word once.');
  return axes;
}

export function withExerciseOptions(command: Command): Command {
  return command
    .argument('[files...]', 'texts, a folder of them or a .vectorfloor file (default: the built-in exercise)')
    .option('--axes <words>', 'words with commas between them, a group as car/automobile, or "all"', checked(parseAxes))
    .option(
      '--query <text>',
      "replaces the exercise's queries; may be repeated",
      (text: string, before: string[] = []) => [...before, text],
    )
    .addOption(new Option('--weight <weight>', 'how counts are weighted').choices(WEIGHTS))
    .option(
      '--room <sides>',
      'the clear floor, such as 4x5m or 15x18ft',
      checked((typed) => parseSides(typed).map((side) => ranged(side, 'side'))),
    )
    .option('--ceiling <length>', 'the height of the room', length('ceiling'))
    .option('--reach <length>', 'the highest that a marker can be held', length('reach'))
    .option('--tile <length>', 'the side of a floor tile', length('tile'))
    .option('--scale <length>', 'one count on the floor, such as 0.5m or 2ft', length('scale'))
    .option('--twine <length>', 'the twine of the unit round', length('twine'))
    .addOption(new Option('--roster <file>', 'a class list').conflicts('students'))
    .addOption(new Option('--encoding <name>', 'of the files that are not Unicode').choices(ENCODING_LABELS))
    .option('--students <number>', 'a head count', wholeNumber(MOST_STUDENTS))
    .option('--minutes <number>', 'the time to fit the lesson to', wholeNumber(MINUTES.most, MINUTES.least))
    .option('--no-floor', 'for a class that cannot walk: no tape or twine')
    .addOption(new Option('--language <tag>', 'of the slides, notes and paper').choices(languageTags()));
}

export function withOutOptions(command: Command): Command {
  return withExerciseOptions(command)
    .requiredOption('--out <folder>', 'where to write it')
    .addOption(new Option('--paper <size>', 'the size of the pack’s pages').choices(['a4', 'letter']))
    .option('--large-print', 'larger lettering on the students’ sheets and slips')
    .option('--force', 'replace files that this command did not write, or that have changed since');
}
