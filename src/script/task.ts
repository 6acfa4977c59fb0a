import { COLON } from '../base/format/lists.ts';
import { notation, type Text } from '../base/format/phrase.ts';
import type { Vector } from '../base/vectors/vector.ts';
import type { Stage } from '../engine/lesson.ts';
import type { Item } from '../engine/space.ts';
import type { Vote } from '../model/session/schema.ts';

// What students do at a step. Their sheet, their own page and their phones are all made from it.

export interface Choice {
  /** From 1. */
  number: number;
  /** What a phone's ballot names, which outlives a change to the order of the items. */
  id: string;
  label: Text;
  /** It is the item of that number. Other choices are lettered. */
  isItem?: true;
}

export interface Poll {
  /** What its votes are kept under. */
  about: Pick<Vote, 'poll' | 'stage' | 'query'>;
  /** Stands beside its box on the sheet, and heads it in the summary. */
  name: Text;
  question: Text;
  choices: Choice[];
  /** None, when it is a matter of judgement. */
  right(): number[];
}

/** One result to work out by hand. */
export interface Sum {
  label: Text;
  /** How the sheet sets it out, with an underscore for each blank. */
  blank: Text;
  hint: Text;
  /** Nothing, for an item that has no such result. */
  solve(item: Item): { answer: Vector; working: Text } | null;
}

export type Task =
  | { kind: 'count' | 'place'; stage: Stage }
  | { kind: 'vote'; poll: Poll; /** Whether the sheet has the question in full. */ printed?: boolean }
  /** It starts `fromCounts`, or from what is `given`, or else from the student's own text. */
  | { kind: 'work'; question: Text; sums: Sum[]; fromCounts?: true; given?(item: Item): Text }
  | { kind: 'write'; question: Text };

export const letterOf = (choice: number) => String.fromCharCode(64 + choice);

export const lettered = (labels: readonly Text[]): Choice[] =>
  labels.map((label, at) => ({ number: at + 1, id: letterOf(at + 1), label }));

export const itemChoices = (items: readonly Item[]): Choice[] =>
  items.map(({ number, id, title, label }) => ({ number, id, label: title || label, isItem: true }));

export const choiceName = ({ number, label, isItem }: Choice) =>
  isItem ? label : notation`${letterOf(number)}${COLON}${label}`;

/** A question about no query. */
export const aboutQuestion = (poll: string) => ({ poll, stage: '', query: '' });

const AGAIN = '-again';
export const secondVote = (poll: Poll): Poll => ({ ...poll, about: { ...poll.about, poll: poll.about.poll + AGAIN } });
export const isSecondVote = ({ about }: Pick<Poll, 'about'>) => about.poll.endsWith(AGAIN);

/** How far a student's grid goes. One that ended at the highest count would give that count away. */
export function gridSizeOf({ plan }: Stage): number {
  return Math.max(...plan.axes.slice(0, 2).map(({ to }) => Math.ceil((to * plan.tape.perMark + 1) / 4) * 4));
}

/** The fields of a step that takes a vote. */
export const voting = (poll: Poll, printed = false) => ({
  entry: { poll },
  task: { kind: 'vote', poll, printed } as const,
});
