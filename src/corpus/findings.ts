import type { Inquiry } from './inquiry.ts';
import type { MatrixWindow, TermValue } from './matrix.ts';
import type { Match, SearchResult } from './search.ts';
import type { Effects, Shape } from './shape.ts';
import type { Statistics } from './statistics.ts';
import type { Topic } from './topics.ts';
import type { WordNeighbours } from './word-neighbours.ts';

/** A document, by its title or its first words. */
export interface Entry {
  index: number;
  label: string;
}

export type Hit = Match & Entry;

export interface Passage {
  index: number;
  title: string;
  opening: string;
  words: number;
  terms: TermValue[];
}

/** As much of the matrix as a heat map shows at once. */
export const STRETCH = { rows: 48, columns: 64 };

export const RANKED_BY = ['distance', 'dot', 'cosine'] as const;
export type RankedBy = (typeof RANKED_BY)[number];

export type Scene =
  | { outlook: 'matrix'; window: MatrixWindow; rows: (Entry & { terms: string[] })[] }
  | ({ outlook: 'search'; query: string } & Omit<SearchResult, RankedBy> & Record<RankedBy, Hit[]>)
  | { outlook: 'switches'; plain: Shape; effects: Effects }
  | { outlook: 'cloud'; selected: number | null; neighbours: Hit[] }
  | { outlook: 'words'; word: string; reach: number; neighbours: WordNeighbours | null; remark: string }
  | ({ outlook: 'statistics'; copies: number; duplicates: (Entry & { size: number })[] } & Omit<
      Statistics,
      'duplicates'
    >);

export type SceneOf<Outlook extends Scene['outlook']> = Extract<Scene, { outlook: Outlook }>;

export interface Cloud {
  topics: Topic[];
  kept: number;
  points: Float32Array;
}

/** The settings that a matrix was made with, and what came of them. */
export interface Treatment extends Pick<Inquiry, 'weight' | 'stopWords' | 'stemming' | 'leastDocuments' | 'pairs'> {
  shape: Shape;
  /** Under the settings before these. */
  before: Shape | null;
}

/** The answer to an inquiry. A part stays the very same until it changes, so that it travels once. */
export interface Findings {
  corpusTreatment: Treatment;
  corpusScene: Scene;
  corpusCloud: Cloud | null;
  /** The document pointed at, or else the one selected. */
  corpusPassage: Passage | null;
}
