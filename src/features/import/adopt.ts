import { UserError } from '../../base/errors.ts';
import { ENGLISH } from '../../base/format/language.ts';
import { counted, thousands } from '../../base/format/numbers.ts';
import { message } from '../../base/format/phrase.ts';
import { shortened } from '../../base/format/strings.ts';
import { type Axis, axisName, axisOf } from '../../base/text/axis.ts';
import { fold } from '../../base/text/characters.ts';
import { exerciseOf, type NewDocument } from '../../model/exercise/exercise.ts';
import { LONGEST_LINE, LONGEST_TEXT, MOST_DOCUMENTS, MOST_QUERIES } from '../../model/exercise/limits.ts';
import type { Exercise } from '../../model/exercise/schema.ts';
import type { Split } from './split.ts';

const asLine = (text: string) => shortened(text, LONGEST_LINE / 2);

/** The axes that a file names, or else the current ones. */
export function axesFor(split: Pick<Split, 'axes'>, current: readonly Axis[]): Axis[] {
  return split.axes && split.axes.length >= 2
    ? split.axes.slice(0, 3).map((word) => axisOf(asLine(word)))
    : [...current];
}

/**
 * A plain floor exercise from a file's texts. What the file does not name is kept from the current exercise,
 * or from the `usual` one if the file names its axes: a worksheet finds its own queries whatever was open before.
 * Texts with no title are given one in the lesson's `language`.
 */
export function adopt(
  split: Pick<Split, 'documents' | 'title' | 'axes' | 'queries'>,
  current: Exercise,
  usual = current,
  language = ENGLISH,
): Exercise {
  const axes = axesFor(split, current.axes);
  const namesOf = (some: readonly Axis[]) => fold(some.map(axisName).join());
  const alike = [current, usual].find((exercise) => namesOf(exercise.axes) === namesOf(axes));
  const exercise = exerciseOf({
    title: asLine(split.title ?? message('exercise.untitled').in(language)),
    documents: split.documents.map(({ title, text }) => ({ title: asLine(title), text })),
    axes,
    queries: split.queries?.slice(0, MOST_QUERIES).map(asLine) ?? (alike ?? current).queries.map(({ text }) => text),
  });
  return {
    ...exercise,
    suggestions: alike?.suggestions ?? [],
    ...(current.language && { language: current.language }),
  };
}

/** Refuses texts that are too many or too long for a floor. */
export function checkFloor(documents: readonly NewDocument[], name: string): void {
  if (documents.length > MOST_DOCUMENTS) {
    throw new UserError(
      `${name} has ${counted(documents.length, 'document')}, and a floor holds at most ${MOST_DOCUMENTS}.`,
    );
  }
  if (documents.some((document) => document.text.length > LONGEST_TEXT)) {
    throw new UserError(
      `${name} has a document of over ${thousands(LONGEST_TEXT)} characters, which is too long for a floor.`,
    );
  }
}
