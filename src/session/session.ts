import { z } from 'zod';
import { type Exercise, exerciseSchema, line } from '../exercise/exercise.ts';
import { type Room, roomSchema, within } from '../floor/room.ts';
import { castSize } from '../lesson/lesson.ts';
import { fillJobs } from '../roster/deal.ts';
import { MOST_STUDENTS, studentSchema } from '../roster/student.ts';

export const counts = z.array(z.int().min(0).max(999)).min(2).max(3);
export const itemNumber = z.int().min(1).max(200);
const about = { stage: line, query: line, item: itemNumber };
export const voteSchema = z.object({ ...about, hands: z.int().min(0).max(MOST_STUDENTS) });
export const tapeSchema = z.object({ ...about, metres: within('tape') });

const answersSchema = z.object({
  /** What each team counted. */
  claims: z.array(z.object({ document: itemNumber, counts })),
  votes: z.array(voteSchema),
  tapes: z.array(tapeSchema),
  /** Queries and sentences from the room. */
  tried: z.array(line),
});
export type Answers = z.infer<typeof answersSchema>;

export const optionsSchema = z.object({
  cut: z.enum(['full', 'short']),
  /** The ids of steps to pass over. */
  skipped: z.array(z.string().max(600)).max(5000),
  hideNames: z.boolean(),
  paper: z.enum(['a4', 'letter']),
  largePrint: z.boolean(),
});
export type Options = z.infer<typeof optionsSchema>;

/** Milliseconds since 1970. */
const time = z.int().min(0).max(8e15);

/** One class meeting. It holds facts only: counts, rankings and lengths are worked out from them. */
export const sessionSchema = z.object({
  name: line,
  created: time,
  exercise: exerciseSchema,
  /** The exercise in the user's library that this one was copied from. */
  source: z.string().nullable(),
  room: roomSchema,
  students: z.array(studentSchema).max(MOST_STUDENTS),
  options: optionsSchema,
  answers: answersSchema,
  progress: z.object({
    step: z.string(),
    /** How far through the script that step was, so that a list of sessions needs no scripts. */
    share: z.number().min(0).max(1),
    /** When a class last saw a step or gave an answer. */
    taught: time.nullable(),
  }),
  /** For each part of the pack, the fingerprint of what it was last made from. */
  exported: z.record(z.string(), z.string()),
});
export type Session = z.infer<typeof sessionSchema>;

export const NO_ANSWERS: Answers = { claims: [], votes: [], tapes: [], tried: [] };
export const AT_THE_START: Session['progress'] = { step: 'welcome', share: 0, taught: null };

export function newSession(exercise: Exercise, room: Room, created: number, paper: Options['paper'] = 'a4'): Session {
  return {
    name: exercise.title,
    created,
    exercise,
    source: null,
    room,
    students: [],
    options: { cut: 'full', skipped: [], hideNames: false, paper, largePrint: false },
    answers: NO_ANSWERS,
    progress: AT_THE_START,
    exported: {},
  };
}

/** The same set-up, with no answers and nobody absent. */
export function teachAgain(session: Session, created: number): Session {
  const name = `${session.name.replace(/ \(again\)$/, '').slice(0, 480)} (again)`;
  const everybody = session.students.map((student) => ({ ...student, absent: false }));
  const students = fillJobs(everybody, castSize(session.exercise));
  return { ...session, name, created, students, answers: NO_ANSWERS, progress: AT_THE_START };
}

const HALF_A_DAY = 12 * 60 * 60 * 1000;

/** A session that was taught to its end, or on another day, is a record. Its exercise is not edited in place. */
export function isPast({ progress: { taught, share } }: Session, now: number): boolean {
  return taught !== null && (share === 1 || now - taught > HALF_A_DAY);
}
