import { CoOccurrence } from './co-occurrence.ts';
import type { Cloud, Treatment } from './findings.ts';
import type { Preprocessing } from './inquiry.ts';
import type { TermMatrix } from './matrix.ts';
import type { Progress } from './progress.ts';
import { indexMatrix, type SearchIndex } from './search.ts';
import { type Shape, shapeOf } from './shape.ts';
import { topicsOf } from './topics.ts';

const TOPIC_TERMS = 8;

/** One matrix, and what is worked out from it when first needed. */
export class Analysis {
  readonly matrix: TermMatrix;
  readonly treatment: Treatment;
  #index?: SearchIndex;
  #cloud?: Cloud;
  #coOccurrence?: CoOccurrence;

  constructor(matrix: TermMatrix, switches: Preprocessing, before: Shape | null) {
    this.matrix = matrix;
    this.treatment = { ...switches, weight: matrix.weight, shape: shapeOf(matrix), before };
  }

  index(): SearchIndex {
    return (this.#index ??= indexMatrix(this.matrix));
  }

  cloud(progress: Progress): Cloud {
    if (this.#cloud) return this.#cloud;
    const { points, ...topics } = topicsOf(this.matrix, TOPIC_TERMS, progress);
    return (this.#cloud = { ...topics, points: Float32Array.from(points) });
  }

  coOccurrence(reach: number, progress: Progress): CoOccurrence {
    if (this.#coOccurrence?.reach !== reach) this.#coOccurrence = undefined;
    return (this.#coOccurrence ??= new CoOccurrence(this.matrix.counts, reach, progress));
  }

  /** Frees the large tables, so that two sets are not held while the next analysis is made. */
  shed(): void {
    this.#index = this.#coOccurrence = undefined;
  }
}
