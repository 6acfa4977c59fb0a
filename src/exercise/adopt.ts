import type { Split } from '../import/split.ts';
import { counted, shortened, thousands } from '../phrases.ts';
import { Refusal } from '../refusal.ts';
import { type Axis, axisOf } from '../text/axis.ts';
import {
  type Document,
  type Exercise,
  exerciseOf,
  LONGEST_LINE,
  LONGEST_TEXT,
  MOST_DOCUMENTS,
  MOST_QUERIES,
} from './exercise.ts';

const asLine = (text: string) => shortened(text, LONGEST_LINE / 2);

/** The axes that a file names, or else the current ones. */
export function axesFor(split: Pick<Split, 'axes'>, current: readonly Axis[]): Axis[] {
  return split.axes && split.axes.length >= 2
    ? split.axes.slice(0, 3).map((word) => axisOf(asLine(word)))
    : [...current];
}

/** A plain floor exercise from a file's texts. What the file does not name is kept from the current exercise. */
export function adopt(split: Pick<Split, 'documents' | 'title' | 'axes' | 'queries'>, current: Exercise): Exercise {
  const axes = axesFor(split, current.axes);
  const sameAxes = JSON.stringify(axes) === JSON.stringify(current.axes);
  const exercise = exerciseOf({
    title: asLine(split.title ?? 'My texts'),
    documents: split.documents.map(({ title, text }) => ({ title: asLine(title), text })),
    axes,
    queries: split.queries?.slice(0, MOST_QUERIES).map(asLine) ?? current.queries,
  });
  return { ...exercise, suggestions: sameAxes ? current.suggestions : [] };
}

/** Refuses texts that are too many or too long for a floor. */
export function checkFloor(documents: readonly Document[], name: string): void {
  if (documents.length > MOST_DOCUMENTS) {
    throw new Refusal(
      `${name} has ${counted(documents.length, 'document')}, and a floor holds at most ${MOST_DOCUMENTS}.`,
    );
  }
  if (documents.some((document) => document.text.length > LONGEST_TEXT)) {
    throw new Refusal(
      `${name} has a document of over ${thousands(LONGEST_TEXT)} characters, which is too long for a floor.`,
    );
  }
}
