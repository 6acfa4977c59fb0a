import { chordOf, degreesOf } from '../../base/vectors/measures.ts';
import { unitScalesOf } from '../../base/vectors/sparse.ts';
import { topSingular } from '../../base/vectors/svd.ts';
import type { Weight } from '../../base/vectors/weights.ts';
import { type CorpusDocument, readCorpus } from '../../engine/matrix/corpus.ts';
import { countTerms } from '../../engine/matrix/counts.ts';
import { weighCounts } from '../../engine/matrix/matrix.ts';
import { placeQuery } from '../../engine/matrix/query.ts';
import { compare, indexMatrix, type SearchIndex } from './search.ts';

export interface CorpusReportOptions {
  weight: Weight;
  queries: readonly string[];
  top?: number;
  topics: boolean;
}

interface RawPlace {
  /** From 1. */
  document: number;
  rank: number;
  distance: number;
}

interface QueryReport {
  text: string;
  unknown: string[];
  raw: RawPlace[];
  unit: (RawPlace & { cosine: number; degrees: number })[];
}

export interface CorpusReport {
  size: { documents: number; terms: number; tokens: number };
  queries: QueryReport[];
  singularValues?: number[];
  /** The decomposition did not converge. */
  estimated?: true;
}

/** Rankings with every word as an axis. */
export function corpusReport(documents: readonly CorpusDocument[], options: CorpusReportOptions): CorpusReport {
  const corpus = readCorpus(documents);
  const matrix = weighCounts(countTerms(corpus), options.weight);
  const index = indexMatrix(matrix);
  const singular = options.topics && topSingular(matrix.rows, 3, unitScalesOf(matrix.rows));
  return {
    size: { documents: corpus.size, terms: matrix.rows.width, tokens: corpus.tokens.length },
    queries: options.queries.map((text) => queryReport(index, text, options.top)),
    ...(singular && { singularValues: singular.values, ...(!singular.converged && { estimated: true }) }),
  };
}

function queryReport(index: SearchIndex, text: string, top = Infinity): QueryReport {
  const { coordinates, unknown } = placeQuery(index.matrix, text);
  const by = compare(index, coordinates);
  return {
    text,
    unknown,
    raw: by.distance(top).map(({ index: row, rank, score }) => ({ document: row + 1, rank, distance: score })),
    unit: by.cosine(top).map(({ index: row, rank, score }) => ({
      document: row + 1,
      rank,
      distance: chordOf(score),
      cosine: score,
      degrees: degreesOf(score),
    })),
  };
}
