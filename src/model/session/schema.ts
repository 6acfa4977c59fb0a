import { z } from 'zod';
import { exerciseSchema } from '../exercise/schema.ts';
import { hasDistinctIds, line, stepId, time } from '../fields.ts';
import { lengthIn, roomSchema } from '../room/schema.ts';
import { MOST_STUDENTS } from '../student/limits.ts';
import { studentSchema } from '../student/schema.ts';
import { MINUTES } from './limits.ts';

export const counts = z.array(z.int().min(0).max(999)).min(2).max(3);
export const itemNumber = z.int().min(1).max(200);
const about = { stage: line, query: line, item: itemNumber };
/** `poll` says what was asked. A question about no query has an empty stage and query, and its choice as the item. */
export const voteSchema = z.object({ poll: stepId, ...about, hands: z.int().min(0).max(MOST_STUDENTS) });
export const tapeSchema = z.object({ ...about, metres: lengthIn('tape') });

export const answersSchema = z.object({
  /** What each team counted. */
  claims: z.array(z.object({ document: itemNumber, counts })),
  votes: z.array(voteSchema),
  tapes: z.array(tapeSchema),
  /** Queries and sentences from the room. */
  tried: z.array(line),
});

/** Numbers, the id of a choice, or the student's own words. */
export const studentAnswer = z.union([z.array(z.number().min(-1e6).max(1e6)).max(3), z.string().max(600)]);

/** The phones' answers to one question, in the order of the phones. Once it is `shown`, none can be changed. */
const ballots = voteSchema
  .pick({ poll: true, stage: true, query: true })
  .extend({ shown: z.boolean(), inOwnWords: z.boolean(), cast: z.array(studentAnswer.nullable()).max(MOST_STUDENTS) });

/** A phone makes up its own key, which says nothing of its owner. */
export const phoneKey = z.string().regex(/^[\w-]{16,40}$/);

export const optionsSchema = z.object({
  /** The time to fit the script to. With none, the lesson takes its usual time. */
  minutes: z.int().min(MINUTES.least).max(MINUTES.most).nullable(),
  /** The ids of steps to pass over, and of steps to teach whatever the time. */
  skipped: z.array(stepId).max(5000),
  kept: z.array(stepId).max(5000),
  /** Those of the skipped that were dropped only because this class ran late. */
  dropped: z.array(stepId).max(5000),
  /** For an exercise that names no language. */
  english: z.enum(['en-GB', 'en-US']),
  hideNames: z.boolean(),
  /** The slides are in an ordinary window, to be shared in a video call. */
  windowed: z.boolean(),
  paper: z.enum(['a4', 'letter']),
  largePrint: z.boolean(),
});

/** One class meeting. It holds facts only: counts, rankings and lengths are worked out from them. */
export const sessionSchema = z.object({
  name: line,
  created: time,
  exercise: exerciseSchema,
  /** The entry in the user's library that follows this exercise. */
  source: z.string().nullable(),
  room: roomSchema,
  students: z.array(studentSchema).max(MOST_STUDENTS).refine(hasDistinctIds),
  options: optionsSchema,
  answers: answersSchema,
  /** Each has the id of the item that it was dealt. They and their ballots are no edits, so Undo leaves them be. */
  phones: z.array(z.object({ key: phoneKey, item: stepId })).max(MOST_STUDENTS),
  ballots: z.array(ballots),
  progress: z.object({
    step: z.string(),
    /** How far through the script the class has been taken; null until the session is presented. */
    share: z.number().min(0).max(1).nullable(),
    /** When a class last saw a step or gave an answer. */
    taught: time.nullable(),
    /** Whether a class has reached the last step, wherever the session has been paged to since. */
    finished: z.boolean(),
    /** The seconds for which each step has been presented. */
    spent: z.record(z.string(), z.number().min(0)),
  }),
  /** For each file of the pack, and each part that was printed, the fingerprint of what it was last made from. */
  exported: z.record(z.string(), z.string()),
  /** The digest of each file that was written for this session, by its path. */
  written: z.record(z.string(), z.string()),
});

export type Vote = z.infer<typeof voteSchema>;
export type StudentAnswer = z.infer<typeof studentAnswer>;
export type Ballots = z.infer<typeof ballots>;
export type Answers = z.infer<typeof answersSchema>;
export type Options = z.infer<typeof optionsSchema>;
export type Session = z.infer<typeof sessionSchema>;
