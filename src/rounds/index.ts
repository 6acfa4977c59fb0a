import { ROUND_KINDS, type RoundKind } from '../exercise/exercise.ts';
import { cooccurrence, ppmi } from './company.ts';
import { embeddings } from './embeddings.ts';
import { pairs, trigrams } from './fragments.ts';
import { oneHot } from './one-hot.ts';
import { prototypes } from './prototypes.ts';
import type { Round } from './space.ts';
import { topics } from './topics.ts';
import { count, tf, tfidf, tfidfPlain } from './weighted.ts';

export const ROUNDS: Record<RoundKind, Round> = {
  count,
  tf,
  tfidf,
  'tfidf-plain': tfidfPlain,
  prototypes,
  pairs,
  trigrams,
  'one-hot': oneHot,
  cooccurrence,
  ppmi,
  topics,
  embeddings,
};

/** The rounds that can follow the counts on anybody's texts, in teaching order. */
export const SWITCHABLE: RoundKind[] = ROUND_KINDS.filter((kind) => kind !== 'count');
