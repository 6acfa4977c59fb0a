import { rulesOf } from '../exercise/rules.ts';
import { askedIn } from '../lesson/finder.ts';
import { type Lesson, walkedIn } from '../lesson/lesson.ts';
import type { Student } from '../roster/student.ts';
import { ask } from '../rounds/answer.ts';
import { axisName } from '../text/axis.ts';
import { type Recipient, recipientsOf } from './recipients.ts';
import { isCounted } from './stages.ts';

/** Made from the texts alone, and never from a vector, so that a card cannot hold an answer. */
export interface Cards {
  recipients: Recipient[];
  /** For each item of the cast. */
  faces: { label: string; title: string; text: string; word: boolean }[];
  /** The words to count. None, when the lesson opens with something else. */
  words: string[];
  rules: string[];
  predictions: string[];
  /** Heads the queries' boxes. */
  question: string;
  queries: string[];
}

/** A longer shared text is left to the projector. */
const LONGEST_SHARED = 900;

export function cardsOf(lesson: Lesson, students: readonly Student[]): Cards {
  const { exercise, cast, stages } = lesson;
  const [first] = stages;
  const counted = isCounted(first);
  const kind = cast[0]?.kind ?? 'document';
  // What the answers are depends on the round, so the heading names it only when every round agrees.
  const answering = walkedIn(lesson).flatMap((stage) => askedIn(lesson, stage).map((text) => ask(stage.space, text)));
  const kinds = new Set(answering.flatMap((answer) => answer.matches.map((match) => match.item.kind)));
  const all = exercise.documents.map((document) => document.text.trim()).join(' ');
  // Pretrained vectors owe nothing to the exercise's texts.
  const shared = first.choice.kind !== 'embeddings' && all.length <= LONGEST_SHARED ? all : '';
  return {
    recipients: recipientsOf(lesson, students, cast),
    faces: cast.map(({ kind, label, title, number }) =>
      kind === 'document'
        ? { label, title, text: exercise.documents[number - 1]!.text.trim(), word: false }
        : { label: 'Your word', title: label, text: shared, word: true },
    ),
    words: counted ? first.axes.map(axisName) : [],
    rules: counted ? rulesOf(first.axes, exercise.documents) : [],
    predictions: cast.length > 2 ? ['nearest to yours', 'farthest from yours'].map((how) => `The ${kind} ${how}`) : [],
    question: `Which ${kinds.size === 1 ? [...kinds][0] : 'one'} is nearest to each query?`,
    queries: [...new Set(walkedIn(lesson).flatMap((stage) => askedIn(lesson, stage)))],
  };
}

/** Two to a page, so that when the pile is cut through, the top halves laid on the bottom halves are in order. */
export function cutAndStack<Entry>(entries: readonly Entry[]): Entry[][] {
  const half = Math.ceil(entries.length / 2);
  return entries.slice(0, half).map((top, at) => [top, ...entries.slice(half + at, half + at + 1)]);
}
