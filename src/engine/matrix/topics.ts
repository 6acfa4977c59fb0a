import type { RankedScore } from '../../base/vectors/ranking.ts';
import { times, unitScalesOf } from '../../base/vectors/sparse.ts';
import { topSingular } from '../../base/vectors/svd.ts';
import { endsOf } from './axis-ends.ts';
import { termName } from './counts.ts';
import type { TermMatrix, TermValue } from './matrix.ts';
import type { Progress } from './progress.ts';

export interface Topic {
  singularValue: number;
  /** Of the documents' squared length, the share that lies along this topic. */
  share: number;
  /** The heaviest terms at each end of the axis. The first topic has no negative end. */
  positive: TermValue[];
  negative: TermValue[];
}

export interface Topics {
  topics: Topic[];
  /** The sum of the topics' shares. */
  kept: number;
  converged: boolean;
  /** Three coordinates for each document in turn. One with no terms is at the origin. */
  points: Float64Array;
}

const TOPICS = 3;

/** The three directions that keep most of the documents' unit vectors. */
export function topicsOf({ counts, rows }: TermMatrix, top: number, progress?: Progress): Topics {
  const scales = unitScalesOf(rows);
  // The number of steps is not known beforehand, so progress slows as it nears the end.
  let steps = 0;
  const { values, vectors, total, converged } = topSingular(rows, TOPICS, scales, () =>
    progress?.(1 - 0.95 ** ++steps),
  );
  const points = new Float64Array(TOPICS * rows.height);
  const topics = vectors.map((vector, axis) => {
    const along = times(rows, vector);
    for (let row = 0; row < along.length; row++) points[TOPICS * row + axis] = along[row]! * scales[row]!;
    const { high, low } = endsOf(vector, top);
    const named = ({ index, score }: RankedScore) => ({ term: termName(counts, index), value: score });
    const singularValue = values[axis]!;
    const share = total === 0 ? 0 : singularValue ** 2 / total;
    return { singularValue, share, positive: high.map(named), negative: low.map(named) };
  });
  progress?.(1);
  return { topics, kept: topics.reduce((sum, { share }) => sum + share, 0), converged, points };
}
