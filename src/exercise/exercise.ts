import { z } from 'zod';

export const MOST_DOCUMENTS = 60;
export const MOST_QUERIES = 30;
export const LONGEST_TEXT = 50_000;
export const LONGEST_LINE = 500;

export const ROUND_KINDS = [
  'count',
  'tf',
  'tfidf',
  'tfidf-plain',
  'prototypes',
  'pairs',
  'trigrams',
  'one-hot',
  'cooccurrence',
  'ppmi',
  'topics',
  'embeddings',
] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

export const MEASURES = ['distance', 'dot', 'cosine', 'jaccard'] as const;
export type Measure = (typeof MEASURES)[number];

export const line = z.string().max(LONGEST_LINE);
const prose = z.string().max(LONGEST_TEXT);
const queries = z.array(line).max(MOST_QUERIES);
const axes = z
  .array(z.object({ words: z.array(line).min(1).max(20), inflections: z.boolean() }))
  .min(2)
  .max(3);

export const documentSchema = z.object({ title: line, text: prose, group: line.optional() });
export type Document = z.infer<typeof documentSchema>;

const roundChoice = z.object({
  kind: z.enum(ROUND_KINDS),
  /** Whether the class goes on to walk this round's unit form. */
  unit: z.boolean(),
  /** These three replace, for this round, the exercise's axes and queries and the round's usual measure. */
  axes: axes.optional(),
  queries: queries.optional(),
  measure: z.enum(MEASURES).optional(),
  /** The words that students play, in rounds about words. */
  words: z.array(line).max(MOST_DOCUMENTS).optional(),
  /** How many words on each side count as neighbours. */
  window: z.int().min(1).max(20).optional(),
  /** What the class should notice once it has walked. */
  moral: line.optional(),
  notes: prose.optional(),
});
export type RoundChoice = z.infer<typeof roundChoice>;

export const exerciseSchema = z.object({
  title: line,
  summary: line,
  credit: line,
  documents: z.array(documentSchema).min(1).max(MOST_DOCUMENTS),
  axes,
  queries,
  /** Queries offered with one click. */
  suggestions: queries,
  notes: prose,
  /** A full lesson discovers cosine step by step. A brief one is for a class that has met it already. */
  pace: z.enum(['full', 'brief']),
  rounds: z.array(roundChoice).min(1).max(12),
  /** With no question of its own, the exercise gets one made from its texts. */
  exit: z.object({ question: line, answer: prose }),
});
export type Exercise = z.infer<typeof exerciseSchema>;

/** The plain floor exercise on these texts. */
export function exerciseOf(parts: Pick<Exercise, 'title' | 'documents' | 'axes' | 'queries'>): Exercise {
  return {
    summary: '',
    credit: '',
    suggestions: [],
    notes: '',
    pace: 'full',
    rounds: [{ kind: 'count', unit: true }],
    exit: { question: '', answer: '' },
    ...parts,
  };
}
