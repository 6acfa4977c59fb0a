import { BETWEEN_NUMBERS, joined, listed } from '../../base/format/lists.ts';
import { fixed, percent, thousands } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import { quoted, shortened } from '../../base/format/strings.ts';
import type { Weight } from '../../base/vectors/weights.ts';
import { documentLabel } from '../../engine/space.ts';
import type { MatrixSummary, RankedBy, ResultOf } from './results.ts';
import type { Shape } from './shape.ts';
import type { CorpusTab } from './tabs.ts';

export const TAB_WORDS: Record<CorpusTab, { name: string; heading: Text; explanation: Text }> = {
  matrix: {
    name: 'Matrix',
    heading: message('corpus-matrix.heading'),
    explanation: message('corpus-matrix.explanation'),
  },
  search: {
    name: 'Search',
    heading: message('corpus-search.heading'),
    explanation: message('corpus-search.explanation'),
  },
  switches: {
    name: 'Switches',
    heading: message('corpus-switches.heading'),
    explanation: message('corpus-switches.explanation'),
  },
  cloud: {
    name: 'Cloud',
    heading: message('corpus-cloud.heading'),
    explanation: message('corpus-cloud.explanation'),
  },
  words: {
    name: 'Words',
    heading: message('corpus-words.heading'),
    explanation: message('corpus-words.explanation'),
  },
  statistics: {
    name: 'Statistics',
    heading: message('corpus-statistics.heading'),
    explanation: message('corpus-statistics.explanation'),
  },
};

export const WEIGHT_NAMES: Record<Weight, Text> = {
  count: message('weight.count'),
  tf: message('weight.tf'),
  tfidf: message('weight.tfidf'),
  'tfidf-plain': message('weight.tfidf-plain'),
};

const LARGEST_FIRST = message('corpus-search.largest-first');

export const MEASURE_WORDS: Record<RankedBy, { name: Text; order: Text }> = {
  distance: { name: message('corpus-search.raw-distance'), order: message('corpus-search.nearest-first') },
  dot: { name: message('measure.dot'), order: LARGEST_FIRST },
  cosine: { name: message('measure.cosine'), order: LARGEST_FIRST },
};

export const documentName = (index: number) => documentLabel(index + 1);

/** With enough decimals that a share near none or all is not rounded to it. */
export function finePercent(share: number): Text {
  const margin = Math.min(share, 1 - share);
  return percent(share, margin > 0 ? Math.max(1, -Math.floor(Math.log10(margin)) - 1) : 0);
}

/** Writes a column of scores to the same decimal place, with `digits` figures in the largest. */
export function scoreWriter(scores: readonly number[], digits = 3): (score: number) => Text {
  if (scores.every(Number.isInteger)) return (score) => thousands(Math.round(score));
  const places = digits - 1 - Math.floor(Math.log10(Math.max(...scores.map(Math.abs))));
  return (score) => fixed(score, Math.max(1, Math.min(8, places)));
}

/** "whale 0.31, ship 0.12", in the language of the page. */
export function weighedTerms(
  terms: readonly { term: string; value: number }[],
  write: (score: number) => Text,
): string {
  const each = terms.map(({ term, value }) => notation`${term} ${write(value)}`);
  return `${joined(each, BETWEEN_NUMBERS)}`;
}

export const cosineOf = ({ cosine }: Shape) => (cosine === null ? message('corpus.none') : fixed(cosine, 3));

export function settingsNote({ weight, stopWords, stemming, leastDocuments, pairs }: MatrixSummary): Text {
  const settings = [
    WEIGHT_NAMES[weight],
    stopWords && message('corpus.no-stop-words'),
    stemming && message('corpus.stemmed'),
    leastDocuments > 1 && message('corpus.least-documents', { count: leastDocuments }),
    pairs && message('corpus.pairs'),
  ];
  return joined(settings, ', ');
}

/** The matrix in one line, with what the last change did to each figure. */
export function shapeNote({ shape, before }: MatrixSummary): Text {
  const changing = (now: Text, write: (shape: Shape) => Text) =>
    before && `${write(before)}` !== `${write(shape)}` ? message('corpus.was', { now, before: write(before) }) : now;
  const zeros = (each: Shape) => finePercent(each.zeros);
  const figures = [
    changing(message('corpus.size', { documents: shape.documents, terms: shape.terms }), ({ terms }) =>
      thousands(terms),
    ),
    changing(message('corpus.zeros', { share: zeros(shape) }), zeros),
    changing(message('corpus.average-cosine', { cosine: cosineOf(shape) }), cosineOf),
  ];
  return joined(figures, ' · ');
}

/** The query's words that add nothing, and why. */
export function unusedNote({ unknown, dropped, weightless }: ResultOf<'search'>): Text {
  const named = (words: string[]) => ({
    words: listed(
      words.map((word) => quoted(shortened(word, 24))),
      6,
    ),
  });
  return joined([
    unknown.length > 0 && message('corpus-search.unknown', named(unknown)),
    dropped.length > 0 && message('corpus-search.dropped', named(dropped)),
    weightless.length > 0 && message('corpus-search.weightless', named(weightless)),
  ]);
}

/** Why a word has no neighbours. */
export function absenceNote({ word, single, removed }: ResultOf<'words'>): Text {
  if (!single) return message('corpus-words.one');
  const values = { word: quoted(shortened(word.trim(), 40)) };
  return removed ? message('corpus-words.removed', values) : message('corpus-words.unknown', values);
}
