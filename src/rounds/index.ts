import type { RoundKind } from '../exercise/exercise.ts';
import type { Round } from './space.ts';
import { count, tf, tfidf, tfidfPlain } from './weighted.ts';

export const ROUNDS = { count, tf, tfidf, 'tfidf-plain': tfidfPlain } as Record<RoundKind, Round>;
