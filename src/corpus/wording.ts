import { counted, fixed, listed, quoted, shortened, thousands } from '../phrases.ts';
import type { Weight } from '../vectors/weights.ts';
import type { RankedBy, SceneOf, Treatment } from './findings.ts';
import type { Outlook } from './inquiry.ts';
import type { Shape } from './shape.ts';

export const OUTLOOK_WORDS: Record<Outlook, { tab: string; heading: string; explanation: string }> = {
  matrix: {
    tab: 'Matrix',
    heading: 'Every word is an axis',
    explanation: 'A row is a document’s vector and a column is a term, commonest first. Blank cells are zeros.',
  },
  search: {
    tab: 'Search',
    heading: 'One query, three measures',
    explanation: 'Under each document are the words that it shares with the query, and what each adds.',
  },
  switches: {
    tab: 'Switches',
    heading: 'What counts as a word moves every point',
    explanation: 'The same texts, as written and with the switches. Each switch removes, merges or adds axes.',
  },
  cloud: {
    tab: 'Cloud',
    heading: 'The corpus on three topics',
    explanation: 'Each dot is a document, placed on the three directions that keep most of the geometry.',
  },
  words: {
    tab: 'Words',
    heading: 'The company that a word keeps',
    explanation: 'PPMI says how much more often than chance two words stand near each other.',
  },
  statistics: {
    tab: 'Statistics',
    heading: 'A few words do most of the work',
    explanation: 'Most words are rare, so new text always brings new ones. No switch changes these figures.',
  },
};

export const WEIGHT_NAMES: Record<Weight, string> = {
  count: 'Counts',
  tf: 'TF',
  tfidf: 'Smoothed TF-IDF',
  'tfidf-plain': 'Plain TF-IDF',
};

export const MEASURE_WORDS: Record<RankedBy, { name: string; order: string }> = {
  distance: { name: 'Raw distance', order: 'nearest first' },
  dot: { name: 'Dot product', order: 'largest first' },
  cosine: { name: 'Cosine', order: 'largest first' },
};

export const documentName = (index: number) => `Doc ${thousands(index + 1)}`;

/** With enough decimals that a share near none or all is not rounded to it. */
export function finePercent(share: number): string {
  const margin = Math.min(share, 1 - share);
  return `${fixed(100 * share, margin > 0 ? Math.max(1, -Math.floor(Math.log10(margin)) - 1) : 0)}%`;
}

/** Writes a column of scores to the same decimal place, with `digits` figures in the largest. */
export function scoreWriter(scores: readonly number[], digits = 3): (score: number) => string {
  if (scores.every(Number.isInteger)) return (score) => thousands(Math.round(score));
  const places = digits - 1 - Math.floor(Math.log10(Math.max(...scores.map(Math.abs))));
  return (score) => fixed(score, Math.max(1, Math.min(8, places)));
}

export const cosineOf = ({ cosine }: Shape) => (cosine === null ? 'none' : fixed(cosine, 3));

export function settingsNote({ weight, stopWords, stemming, leastDocuments, pairs }: Treatment): string {
  return [
    WEIGHT_NAMES[weight],
    stopWords && 'no stop words',
    stemming && 'stemmed',
    leastDocuments > 1 && `in ${thousands(leastDocuments)}+ documents`,
    pairs && 'word pairs',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The matrix in one line, with what the last change did to each figure. */
export function shapeNote({ shape, before }: Treatment): string {
  const was = (write: (shape: Shape) => string) =>
    before && write(before) !== write(shape) ? ` (was ${write(before)})` : '';
  const zeros = (each: Shape) => finePercent(each.zeros);
  return [
    `${counted(shape.documents, 'document')} × ${counted(shape.terms, 'term')}${was(({ terms }) => thousands(terms))}`,
    `${zeros(shape)} zeros${was(zeros)}`,
    `average cosine ${cosineOf(shape)}${was(cosineOf)}`,
  ].join(' · ');
}

/** The query's words that add nothing, and why. */
export function unusedNote({ unknown, dropped, weightless }: SceneOf<'search'>): string {
  const causes = {
    'In no document': unknown,
    'Removed by a switch': dropped,
    'In every document, so weightless': weightless,
  };
  return Object.entries(causes)
    .filter(([, words]) => words.length > 0)
    .map(
      ([cause, words]) =>
        `${cause}: ${listed(
          words.map((word) => quoted(shortened(word, 24))),
          6,
        )}.`,
    )
    .join(' ');
}
