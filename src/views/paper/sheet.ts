import { COLON } from '../../base/format/lists.ts';
import { notation, type Text } from '../../base/format/phrase.ts';
import { axisName } from '../../base/text/axis.ts';
import { rulesOf } from '../../engine/counting/rules.ts';
import { type Lesson, readsTexts } from '../../engine/lesson.ts';
import type { Student } from '../../model/student/schema.ts';
import type { Script } from '../../script/script.ts';
import { isFirstLesson, type Step } from '../../script/step.ts';
import { choiceName, gridSizeOf, isSecondVote } from '../../script/task.ts';
import { type Recipient, recipientsOf } from './recipients.ts';

// One uncut sheet a student. It is made from the texts and the steps' tasks, and never from a vector, so it holds no answer.

export type SheetPart =
  /** A box for each vote, in the order in which they are taken. */
  | { kind: 'votes'; names: Text[] }
  | { kind: 'question'; question: Text; choices: Text[] }
  /** `given` is for each item. */
  | { kind: 'work'; question: Text; sums: { label: Text; blank: Text }[]; given?: Text[] }
  | { kind: 'lines'; question: Text };

export interface Sheets {
  title: string;
  recipients: Recipient[];
  texts: { number: number; title: string; text: string }[];
  /** For each item: the numbers of the texts on its sheet, and the word that it is, if it is one. */
  items: { texts: number[]; word: Text }[];
  /** The numbers of the texts on the sheet that is copied for the seats. */
  copied: number[];
  /** Whether the class is shown which seats go with which team. */
  hasBlocks: boolean;
  /** Missing when the lesson opens with something other than counting. */
  counting?: { words: string[]; rules: Text[]; grid: number };
  front: SheetPart[];
  back: SheetPart[];
}

/** In characters, with an allowance for each text's heading and its row of the matrix. */
const ROOM = 3100;
const PER_TEXT = 110;
const MOST_TEXTS = 12;
/** With nothing to count, the front has room for the first few tasks. */
const MOST_ON_A_BARE_FRONT = 3;
const MOST_VOTES = 18;
const MOST_ON_THE_BACK = 9;

/** A text, and as many of those after it as there is room for. */
function textsWith(own: number, sizes: readonly number[]): number[] {
  const chosen = [own];
  let left = ROOM - sizes[own - 1]!;
  for (let step = 1; step < sizes.length && chosen.length < MOST_TEXTS; step++) {
    const at = (own - 1 + step) % sizes.length;
    if (sizes[at]! > left) continue;
    left -= sizes[at]!;
    chosen.push(at + 1);
  }
  return chosen.sort((a, b) => a - b);
}

const POINT = /\(\s*[−-]?\d[\d.]*\s*,\s*[−-]?\d/;

/** A question that names a point, or that looks back on a further lesson, may hold an answer. Its heading stands in. */
function askedOnPaper({ id, title }: Step, question: Text, lesson: Lesson): Text {
  return POINT.test(`${question}`) || (id === 'exit' && !isFirstLesson(lesson)) ? title : question;
}

/** What is asked in more than one round is told apart by the round's name. */
function toldApart(asked: readonly { step: Step; text: Text }[]): Text[] {
  const repeats = (text: Text) => asked.filter((other) => `${other.text}` === `${text}`).length > 1;
  return asked.map(({ step, text }) => (repeats(text) ? notation`${step.section}${COLON}${text}` : text));
}

function partsFor(steps: readonly Step[], lesson: Lesson, withWriting: boolean): SheetPart[] {
  const names = toldApart(
    steps.flatMap((step) => {
      const { task } = step;
      return task?.kind === 'vote' && !task.printed && !isSecondVote(task.poll) ? { step, text: task.poll.name } : [];
    }),
  );
  const working = steps.flatMap((step) => (step.task?.kind === 'work' ? { step, text: step.task.question } : []));
  const questions = toldApart(working);
  const parts = steps.flatMap((step): SheetPart | [] => {
    const { task } = step;
    if (task?.kind === 'vote' && task.printed)
      return {
        kind: 'question',
        question: askedOnPaper(step, task.poll.question, lesson),
        choices: task.poll.choices.map(choiceName),
      };
    if (task?.kind === 'write' && withWriting)
      return { kind: 'lines', question: askedOnPaper(step, task.question, lesson) };
    if (task?.kind !== 'work') return [];
    return {
      kind: 'work',
      question: questions[working.findIndex((each) => each.step === step)]!,
      sums: task.sums.map(({ label, blank }) => ({ label, blank })),
      given: task.given && lesson.assignable.map(task.given),
    };
  });
  // When there is more than a page holds, a sum or a question with choices needs its place more than a blank line does.
  const lines = parts.filter(({ kind }) => kind === 'lines');
  const spare = lines.slice(0, Math.max(0, parts.length - MOST_ON_THE_BACK));
  return [
    ...(names.length > 0 ? [{ kind: 'votes', names: names.slice(0, MOST_VOTES) } as const] : []),
    ...parts.filter((part) => !spare.includes(part)),
  ];
}

export function sheetsOf({ lesson, taught }: Script, students: readonly Student[]): Sheets {
  const { exercise, assignable, stages } = lesson;
  const [first] = stages;
  const documents = readsTexts(first) ? exercise.documents : [];
  const texts = documents.map(({ title, text }, at) => ({ number: at + 1, title, text: text.trim() }));
  const sizes = texts.map(({ text }) => text.length + PER_TEXT);
  const fromTheFirst = texts.length > 0 ? textsWith(1, sizes) : [];

  // The front ends where the first round's raw points do, so it gives no hint of what comes next.
  const afterOwn = taught.findLastIndex(({ madeFor }) => madeFor === first) + 1;
  const firstOfARound = taught.findIndex(({ madeFor }) => madeFor);
  const turn = Math.max(afterOwn, firstOfARound);
  const [before, after] = [taught.slice(0, turn), taught.slice(turn)];
  const front = partsFor(before, lesson, false);
  const goesOver = (part: SheetPart) => part.kind !== 'votes' && first.round.handCounted;
  const back = [...front.filter(goesOver), ...partsFor(after, lesson, true)];
  const early = first.space.fromAxisWords ? 0 : Math.min(MOST_ON_A_BARE_FRONT, back.length - 1);
  return {
    title: exercise.title,
    recipients: recipientsOf(lesson, students),
    texts,
    items: assignable.map(({ kind, number, label }) =>
      kind === 'document' ? { texts: textsWith(number, sizes), word: '' } : { texts: fromTheFirst, word: label },
    ),
    copied: fromTheFirst,
    hasBlocks: taught.some(({ id }) => id === 'teams'),
    counting: first.space.fromAxisWords && {
      words: first.axes.map(axisName),
      rules: rulesOf(first.axes, exercise.documents),
      grid: gridSizeOf(first),
    },
    front: [...front.filter((part) => !goesOver(part)), ...back.slice(0, early)],
    back: back.slice(early),
  };
}
