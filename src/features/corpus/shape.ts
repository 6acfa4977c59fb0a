import { spread } from '../../base/text/stop-words.ts';
import { combined, unitScalesOf } from '../../base/vectors/sparse.ts';
import { frequenciesOf } from '../../engine/matrix/corpus.ts';
import { type Counts, termName } from '../../engine/matrix/counts.ts';
import { matrixSize, type TermMatrix } from '../../engine/matrix/matrix.ts';

/** The few figures by which two treatments of one corpus can be compared. */
export interface Shape {
  documents: number;
  terms: number;
  filled: number;
  zeros: number;
  /** Documents left with the zero vector. */
  empty: number;
  /** Over every pair of documents that have a direction. Null when there is no such pair. */
  cosine: number | null;
  commonest: string[];
  /** The top of the heat map's scale. A few very short documents would leave the rest pale if it were the largest cell. */
  hot: number;
}

/** What one switch did to the vocabulary. */
export interface Effect {
  count: number;
  examples: string[];
}

export type Effects = Record<'stopWords' | 'stemming' | 'leastDocuments' | 'pairs', Effect>;

const EXAMPLES = 8;

export function shapeOf(matrix: TermMatrix): Shape {
  const { counts, rows } = matrix;
  const { documents, terms, filled, zeros, largest } = matrixSize(matrix);
  const shrink = unitScalesOf(rows);
  const directed = shrink.filter(Boolean).length;
  // The squared length of the sum of the unit vectors is the sum of all their cosines, each one's with itself included.
  const cosines = combined(rows, shrink).reduce((sum, value) => sum + value * value, 0) - directed;
  const sample = Float64Array.from(spread(rows.values.length), (at) => rows.values[at]!).sort();
  return {
    documents,
    terms,
    filled,
    zeros,
    empty: documents - directed,
    cosine: directed > 1 ? Math.max(0, cosines) / (directed * (directed - 1)) : null,
    commonest: Array.from({ length: Math.min(terms, EXAMPLES) }, (_, term) => termName(counts, term)),
    hot: sample[Math.floor(sample.length * (matrix.weight === 'count' ? 0.998 : 0.97))] || largest,
  };
}

/** Each switch's examples are the commonest words that it touched. */
export function effectsOf(counts: Counts): Effects {
  const { corpus, forms, termOfCandidate, candidateOfTerm } = counts;
  const { types } = corpus;
  const frequencies = frequenciesOf(corpus);
  const common = [...types.keys()].sort((a, b) => frequencies[b]! - frequencies[a]!);
  const effect = (found: number[], name: (each: number) => string): Effect => ({
    count: found.length,
    examples: found.slice(0, EXAMPLES).map(name),
  });
  const word = (type: number) => types[type]!;
  const form = (type: number) => forms.ofType[type]!;
  return {
    stopWords: effect(
      common.filter((type) => form(type) < 0),
      word,
    ),
    stemming: effect(
      common.filter((type) => form(type) >= 0 && form(type) !== type),
      (type) => `${word(type)}\u00a0→\u00a0${word(form(type))}`,
    ),
    leastDocuments: effect(
      common.filter((type) => form(type) === type && termOfCandidate[type]! < 0),
      word,
    ),
    pairs: effect(
      [...candidateOfTerm.keys()].filter((term) => candidateOfTerm[term]! >= types.length),
      (term) => termName(counts, term),
    ),
  };
}
