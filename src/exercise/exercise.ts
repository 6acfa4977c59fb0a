import type { z } from 'zod';
import type { documentSchema, exerciseSchema, roundChoice } from '../session/schema.ts';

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

export type Document = z.infer<typeof documentSchema>;
export type RoundChoice = z.infer<typeof roundChoice>;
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
