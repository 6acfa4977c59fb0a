import type { Exercise } from '../exercise/schema.ts';
import type { Room } from '../room/schema.ts';
import type { Answers, Options, Session } from './schema.ts';

/** Of an exported session or exercise. */
export const EXTENSION = 'vectorfloor';

export const NO_ANSWERS: Answers = { claims: [], votes: [], tapes: [], tried: [] };
export const AT_THE_START: Session['progress'] = { step: '', share: null, taught: null, finished: false, spent: {} };

/** Notes that a class is at work. A finished session keeps the date that it had. */
export function taughtAt(progress: Session['progress'], now: number): Session['progress'] {
  return progress.finished ? progress : { ...progress, taught: now };
}

/** What a team counted, if it was entered for this many axes. */
export function claimOn({ claims }: Pick<Answers, 'claims'>, document: number, axes: number): number[] | undefined {
  return claims.find((claim) => claim.document === document && claim.counts.length === axes)?.counts;
}

export const DEFAULT_OPTIONS: Options = {
  minutes: null,
  skipped: [],
  kept: [],
  dropped: [],
  english: 'en-GB',
  hideNames: false,
  windowed: false,
  paper: 'a4',
  largePrint: false,
};

export function newSession(exercise: Exercise, room: Room, created: number, options: Partial<Options> = {}): Session {
  return {
    name: exercise.title,
    created,
    exercise,
    source: null,
    room,
    students: [],
    options: { ...DEFAULT_OPTIONS, ...options },
    answers: NO_ANSWERS,
    phones: [],
    ballots: [],
    progress: AT_THE_START,
    exported: {},
    written: {},
  };
}

export const languageTagOf = ({ exercise, options }: Pick<Session, 'exercise' | 'options'>) =>
  exercise.language ?? options.english;
