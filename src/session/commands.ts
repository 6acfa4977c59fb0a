import { z } from 'zod';
import { LONGEST_TEXT } from '../exercise/exercise.ts';
import {
  counts,
  documentSchema,
  exerciseSchema,
  itemNumber,
  line,
  need,
  optionsSchema,
  roomSchema,
  studentName,
  tapeSchema,
  voteSchema,
  within,
} from './schema.ts';
import { VIEWS } from '../figures/camera.ts';
import { MOST_STUDENTS, ROLES } from '../roster/student.ts';

/** The schema of one command. */
export function command<Type extends string, Shape extends z.ZodRawShape = Record<never, never>>(
  type: Type,
  shape?: Shape,
) {
  return z.object({ type: z.literal(type), ...(shape as Shape) });
}

const id = z.int();

export const EXERCISE_EDITS = [
  command('set-exercise', { changes: exerciseSchema.omit({ documents: true }).partial() }),
  command('edit-document', { number: itemNumber, changes: documentSchema.partial() }),
  command('add-documents', { documents: z.array(documentSchema).min(1) }),
  command('remove-document', { number: itemNumber }),
  command('move-document', { number: itemNumber, to: itemNumber }),
  command('use-exercise', { exercise: exerciseSchema, source: z.string().nullable() }),
] as const;

export const CLASS_EDITS = [
  command('set-class', { names: z.array(studentName).max(MOST_STUDENTS) }),
  command('admit', { name: studentName }),
  command('edit-student', { id, changes: z.object({ name: studentName, absent: z.boolean(), need }).partial() }),
  command('remove-student', { id }),
  command('assign', { id, document: itemNumber, role: z.enum(ROLES).optional() }),
  command('shuffle', { seed: z.number().min(0).max(1) }),
  command('name-holder', { document: itemNumber, name: studentName }),
] as const;

const OTHER_EDITS = [
  command('rename', { name: line }),
  command('set-room', { changes: roomSchema.partial() }),
  command('set-options', { changes: optionsSchema.partial() }),
  command('claim', { document: itemNumber, counts: counts.nullable() }),
  command('vote', { ...voteSchema.shape, hands: voteSchema.shape.hands.nullable() }),
  command('tape', { ...tapeSchema.shape, metres: within('tape').nullable() }),
] as const;

/** These change what is shown. Only the step reached and the queries tried are saved, and none is undone. */
export const SHOW_COMMANDS = [
  command('next'),
  command('back'),
  command('go', { step: z.string() }),
  command('present'),
  command('end'),
  command('blank'),
  command('camera', {
    camera: z.object({ view: z.enum(VIEWS), yaw: z.number(), pitch: z.number(), zoom: z.number().min(0.1).max(10) }),
  }),
  /** A query from the room, or null to put it away. A settled one is kept for the summary. */
  command('query', { text: line.nullable(), settled: z.boolean().optional() }),
  command('sentence', { text: z.string().max(LONGEST_TEXT), target: counts.nullable() }),
  command('explore', { changes: z.object({ stage: line, query: line, item: itemNumber.nullable() }).partial() }),
  command('project', { showing: z.enum(['script', 'floor', 'corpus']) }),
  command('timer', { action: z.enum(['start', 'pause', 'reset', 'extend']) }),
] as const;

const HISTORY_COMMANDS = [command('undo'), command('redo')] as const;

export type Of<Schemas extends readonly z.ZodType[]> = z.infer<Schemas[number]>;

export type ExerciseEdit = Of<typeof EXERCISE_EDITS>;
export type ClassEdit = Of<typeof CLASS_EDITS>;
export type Edit = ExerciseEdit | ClassEdit | Of<typeof OTHER_EDITS>;
export type ShowCommand = Of<typeof SHOW_COMMANDS>;
export type DeskCommand = Edit | ShowCommand | Of<typeof HISTORY_COMMANDS>;

export const DESK_COMMANDS = [
  ...EXERCISE_EDITS,
  ...CLASS_EDITS,
  ...OTHER_EDITS,
  ...SHOW_COMMANDS,
  ...HISTORY_COMMANDS,
] as const;

export function isAmong<Schemas extends readonly ReturnType<typeof command<string>>[]>(
  schemas: Schemas,
  given: { type: string },
): given is Of<Schemas> {
  return schemas.some((schema) => schema.shape.type.value === given.type);
}
