// An instructor's changes to the script. They name steps by id, so the script itself is still derived.
import { z } from 'zod';
import { hasDistinctIds, line, prose, stepId } from '../fields.ts';
import {
  ALL_IMAGES,
  LARGEST_IMAGE,
  LONGEST_STEP_TEXT,
  MOST_ADDED_STEPS,
  MOST_CHOICES,
  MOST_MOVES,
  STEP_SECONDS,
} from './limits.ts';

const seconds = z.int().min(STEP_SECONDS.least).max(STEP_SECONDS.most);
const inBase64 = (bytes: number) => Math.ceil(bytes / 3) * 4 + 30;

/** Only ever shown as an image, where no script runs and nothing is fetched. */
const imageAddress = z
  .string()
  .max(inBase64(LARGEST_IMAGE))
  .regex(/^data:image\/(png|jpeg|svg\+xml);base64,[\w+/=]+$/);

export const addedStepSchema = z.object({
  id: stepId,
  after: stepId,
  kind: z.enum(['text', 'image', 'question', 'poll']),
  heading: line,
  /** With **bold**, *italics* and lines that begin with a dash. */
  text: z.string().max(LONGEST_STEP_TEXT),
  notes: prose,
  seconds,
  /** Whether the plot stays beside it. */
  plot: z.boolean(),
  image: z.object({ address: imageAddress, description: line }).optional(),
  choices: z.array(line).max(MOST_CHOICES).optional(),
  /** The number of the right choice, from 1. */
  right: z.int().min(1).max(MOST_CHOICES).nullable().optional(),
});

const wording = z.object({
  step: stepId,
  /** Which sentence of the step it replaces. */
  part: z.string().max(700),
  /** Plain words, and the names of values that stay live, each with what it last read. */
  pieces: z.array(z.union([prose, z.object({ value: z.string().max(200), was: prose })])).max(200),
});

/** An empty `after` is the start of the lesson, here and in an added step. */
export const moveSchema = z.object({ steps: z.array(stepId).min(1).max(2000), after: stepId });

export const scriptEditsSchema = z.object({
  added: z
    .array(addedStepSchema)
    .max(MOST_ADDED_STEPS)
    .refine(hasDistinctIds)
    .refine(
      (steps) =>
        steps.reduce((size, { image }) => size + (image?.address.length ?? 0), 0) <= inBase64(ALL_IMAGES) + 3000,
    ),
  wordings: z.array(wording).max(2000),
  /** In the order in which they were made. */
  moves: z.array(moveSchema).max(MOST_MOVES + MOST_ADDED_STEPS),
  times: z.array(z.object({ step: stepId, seconds })).max(2000),
});

export type ScriptEdits = z.infer<typeof scriptEditsSchema>;
export type AddedStep = z.infer<typeof addedStepSchema>;
export type Wording = z.infer<typeof wording>;
export type StepMove = ScriptEdits['moves'][number];
