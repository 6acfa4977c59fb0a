// A step's task as one student meets it, on their own page or their phone.
import { joined, listed } from '../base/format/lists.ts';
import { figure, tuple } from '../base/format/numbers.ts';
import { message, type Text } from '../base/format/phrase.ts';
import { quoted } from '../base/format/strings.ts';
import { axisName } from '../base/text/axis.ts';
import type { Piece } from '../base/text/marked.ts';
import { wordsOf } from '../base/text/words.ts';
import type { Vector } from '../base/vectors/vector.ts';
import { markUp } from '../engine/counting/mark-up.ts';
import { verdictOn } from '../engine/counting/miscounts.ts';
import type { Lesson, Stage } from '../engine/lesson.ts';
import { fullName, type Item } from '../engine/space.ts';
import { keyOfPoll } from '../model/session/ballots.ts';
import type { StudentAnswer } from '../model/session/schema.ts';
import type { Script } from './script.ts';
import type { Step } from './step.ts';
import { aboutQuestion, type Choice, choiceName, gridSizeOf, type Poll, type Sum, type Task } from './task.ts';

/** What the student is shown. It holds no answer. */
export type Prompt =
  /** The title and the text are cut so that every second piece is a word. */
  | { kind: 'count'; label: Text; axes: string[]; title: string[]; text: string[] }
  | { kind: 'place'; item: number; axes: string[]; grid: number }
  | { kind: 'vote'; question: Text; choices: Choice[] }
  /** `size` is how many numbers the result has. */
  | { kind: 'sum'; label: Text; blank: Text; size: number; signed: boolean }
  | { kind: 'write'; question: Text };

export interface Verdict {
  /** Null, when it is a matter of judgement. */
  right: boolean | null;
  /** The student's own answer, in words. */
  given: Text;
  /** Helps with another try. */
  hint?: Text;
  /** These two give the answer. */
  working?: Text;
  passage?: Piece[];
}

/** One thing to answer. A step that sets two sums has two. */
export interface TaskPart {
  about: Poll['about'];
  name: Text;
  prompt: Prompt;
  /** Whether an answer has the right form. */
  accepts(answer: StudentAnswer): boolean;
  verdictOn(answer: StudentAnswer): Verdict;
}

const areNumbers = (size: number) => (answer: StudentAnswer) => Array.isArray(answer) && answer.length === size;
const areCounts = (size: number) => (answer: StudentAnswer) =>
  areNumbers(size)(answer) && (answer as number[]).every((count) => Number.isInteger(count) && count >= 0);
const written = (values: Vector) => (values.length > 1 ? tuple(values) : figure(values[0]!));

/** A sum by hand is rounded on the way, and a result of 1 or more may be given to one place. */
export function isCloseEnough(given: number, truth: number): boolean {
  const toOnePlace = Math.abs(truth) >= 1 && given === Number(truth.toFixed(1));
  return toOnePlace || Math.abs(given - truth) <= Math.min(0.015, Math.max(0.0051, Math.abs(truth) / 20));
}

function cutAtWords(text: string): string[] {
  const edges = [0, ...wordsOf(text).flatMap(({ start, end }) => [start, end]), text.length];
  return edges.slice(1).map((end, at) => text.slice(edges[at], end));
}

function countPart({ exercise }: Lesson, { axes }: Stage, item: Item): Omit<TaskPart, 'about' | 'name'> {
  const document = exercise.documents[item.number - 1]!;
  const [title, text] = [cutAtWords(document.title), cutAtWords(document.text.trim())];
  return {
    prompt: { kind: 'count', label: item.label, axes: axes.map(axisName), title, text },
    accepts: areCounts(axes.length),
    verdictOn(answer) {
      const { right, text: hint } = verdictOn(answer as number[], document, axes);
      const working = message('document.answer', { label: item.label, point: tuple(item.vector) });
      return { right, given: tuple(answer as number[]), hint, working, passage: markUp(document, axes).text };
    },
  };
}

function placePart(stage: Stage, item: Item): Omit<TaskPart, 'about' | 'name'> {
  const axes = stage.axes.map(axisName);
  const [x = '', y = ''] = axes.map(quoted);
  return {
    prompt: { kind: 'place', item: item.number, axes, grid: gridSizeOf(stage) },
    accepts: areCounts(axes.length),
    verdictOn: (answer) => ({
      right: `${answer}` === `${item.vector}`,
      given: tuple(answer as number[]),
      hint: message('student.place-hint', { x, y, axes: axes.length }),
      working: message('document.answer', { label: item.label, point: tuple(item.vector) }),
    }),
  };
}

function votePart(poll: Poll): TaskPart {
  const { about, name, question, choices } = poll;
  const chosen = (answer: StudentAnswer) => choices.find(({ id }) => id === answer);
  return {
    about,
    name,
    prompt: { kind: 'vote', question, choices },
    accepts: (answer) => chosen(answer) !== undefined,
    verdictOn(answer) {
      const right = choices.filter(({ number }) => poll.right().includes(number));
      const given = choiceName(chosen(answer)!);
      if (right.length === 0) return { right: null, given };
      const working = message('student.answer-is', { answer: listed(right.map(choiceName), 4) });
      return { right: right.includes(chosen(answer)!), given, working };
    },
  };
}

/** `signed` is whether anybody's result is below zero. */
export function sumParts(id: string, sums: readonly Sum[], item: Item, signed = false): TaskPart[] {
  return sums.flatMap(({ label, blank, hint, solve }, at): TaskPart[] => {
    const { answer: truth, working } = solve(item) ?? {};
    if (!truth) return [];
    const verdictOn = (answer: StudentAnswer) => ({
      right: (answer as number[]).every((given, axis) => isCloseEnough(given, truth[axis]!)),
      given: written(answer as number[]),
      hint,
      working,
    });
    const prompt: Prompt = { kind: 'sum', label, blank, size: truth.length, signed };
    return [
      { about: aboutQuestion(`${id} ${at + 1}`), name: label, prompt, accepts: areNumbers(truth.length), verdictOn },
    ];
  });
}

/** What the student who has this item is asked at a step. */
export function partsFor(lesson: Lesson, { id, title: name, task, madeFor }: Step, own: Item): TaskPart[] {
  const about = aboutQuestion(id);
  switch (task?.kind) {
    case undefined:
      return [];
    case 'count':
      return [{ about, name, ...countPart(lesson, task.stage, own) }];
    case 'place':
      return [{ about, name, ...placePart(task.stage, own) }];
    case 'vote':
      return [votePart(task.poll)];
    case 'write': {
      const verdictOn = (answer: StudentAnswer) => ({ right: null, given: `${answer}` });
      const prompt: Prompt = { kind: 'write', question: task.question };
      return [{ about, name, prompt, accepts: (answer) => typeof answer === 'string', verdictOn }];
    }
    case 'work': {
      const { items } = (madeFor ?? lesson.stages[0]).space;
      const item = items[own.number - 1];
      const signed = items.some(({ vector }) => vector.some((value) => value < 0));
      return item ? sumParts(id, task.sums, item, signed) : [];
    }
  }
}

export function isAskedAt(about: Poll['about'], { id, task }: Step): boolean {
  if (task?.kind === 'vote') return keyOfPoll(about) === keyOfPoll(task.poll.about);
  return task?.kind === 'work' ? about.poll.startsWith(`${id} `) : task !== undefined && about.poll === id;
}

/** What the student has to work from. */
export function givenTo(lesson: Lesson, task: Task | undefined, own: Item): Text[] {
  if (task?.kind !== 'work') return [];
  if (task.given) return [task.given(own)];
  if (own.kind !== 'document') return [message('work.your-word', { word: quoted(own.label) })];
  const text = lesson.exercise.documents[own.number - 1]!.text;
  const mine = message('student.your-point', { name: fullName(own), point: tuple(own.vector) });
  return [task.fromCounts ? mine : joined([message('student.your-text', { label: own.label }), quoted(text)])];
}

/** The steps whose questions this one answers. */
export function answeredAt({ steps, taught }: Script, step: Step): Step[] {
  const earlier = steps.slice(0, steps.indexOf(step));
  const before = earlier.findLast((other) => taught.includes(other));
  return earlier.filter(
    ({ task, asks = [] }) =>
      task &&
      asks.some((fact) => step.reveals?.includes(fact)) &&
      asks.every(step.knows) &&
      !asks.every((fact) => before?.knows(fact)),
  );
}
