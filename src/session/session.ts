import type { z } from 'zod';
import type { answersSchema, optionsSchema, sessionSchema } from './schema.ts';
import type { Exercise } from '../exercise/exercise.ts';
import type { Room } from '../floor/room.ts';
import { castSize } from '../lesson/lesson.ts';
import { fillJobs } from '../roster/deal.ts';

export type Answers = z.infer<typeof answersSchema>;
export type Options = z.infer<typeof optionsSchema>;
export type Session = z.infer<typeof sessionSchema>;

/** Of an exported session or exercise. */
export const EXTENSION = 'vectorfloor';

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
