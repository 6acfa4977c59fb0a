import { listed } from '../../base/format/lists.ts';
import { message, type Text } from '../../base/format/phrase.ts';
import { quoted } from '../../base/format/strings.ts';
import { memoize } from '../../base/memoize.ts';
import { keysOfDocument } from '../../base/text/count.ts';
import { languageOfTexts } from '../../base/text/language.ts';
import { stopWordsIn } from '../../base/text/stop-lists.ts';
import { keysOf } from '../../base/text/words.ts';
import { isZero, type Vector } from '../../base/vectors/vector.ts';
import { proposedQuery } from '../../model/exercise/exercise.ts';
import type { Measure } from '../../model/exercise/limits.ts';
import type { Document } from '../../model/exercise/schema.ts';
import { readCorpus } from '../matrix/corpus.ts';
import { countTerms } from '../matrix/counts.ts';
import { matchesOf, ranking, winners } from '../query.ts';
import { documentItems, type Space } from '../space.ts';
import { shared } from './remarks.ts';
import type { Round, SampleCorpus } from './round.ts';
import { weightedSpace } from './weighted.ts';

/** A way to cut a text into pieces, each different one of which is an axis. */
interface Cutting {
  noun: 'word' | 'pair' | 'trigram';
  measures: Measure[];
  /** A piece counts as often as it is listed. */
  cut(keys: readonly string[]): string[];
  /** Whether a query of these words shows what the cutting is for, and some that would, from a document's words. */
  tells(keys: readonly string[], vocabulary: ReadonlySet<string>): boolean;
  candidates(keys: readonly string[], stopWords: ReadonlySet<string>): string[];
}

/** Nearly every word of a text brings a new axis, so there must be an end to them. */
export const MOST_WORDS = 300;
const MOST_SHOWN = 6;
const MOST_TRIED = 6;

const countedSample = memoize(({ documents, ...about }: SampleCorpus) => ({
  ...about,
  titles: documents.map((document) => document.title),
  counts: countTerms(readCorpus(documents)),
}));

function fragmentSpace({ noun, measures, cut, tells, candidates }: Cutting, documents: readonly Document[]): Space {
  const piecesOf = (text: string) => cut(keysOf(text).slice(0, MOST_WORDS));
  const keys = documents.map((document) => keysOfDocument(document.text, MOST_WORDS));
  const vocabulary = new Set(keys.flat());
  const pieces = keys.map(cut);
  const axisOf = new Map<string, number>();
  for (const some of pieces) for (const piece of some) if (!axisOf.has(piece)) axisOf.set(piece, axisOf.size);
  const names = [...axisOf.keys()];
  // However short the texts, these axes are never laid on a floor.
  const dimensions = Array.from(
    { length: Math.max(4, axisOf.size + 1) },
    (_, axis): Text => names[axis] ?? message('fragments.others', { noun }),
  );

  function vectorOf(some: readonly string[]): Vector {
    const vector = new Array<number>(dimensions.length).fill(0);
    const unseen = new Map<string, number>();
    for (const piece of some) {
      const axis = axisOf.get(piece);
      if (axis === undefined) unseen.set(piece, (unseen.get(piece) ?? 0) + 1);
      else vector[axis]!++;
    }
    // Pieces that no document has still make a query longer, and so less alike. One last axis stands for them all.
    if (!isZero(vector)) vector[axisOf.size] = Math.hypot(...unseen.values());
    return vector;
  }

  function calculation(text: string) {
    const some = piecesOf(text);
    const label = message('fragments.count', { noun, count: some.length });
    const cutShort = keysOf(text).length > MOST_WORDS;
    return [
      { label, sum: some.length > 0 ? listed(some.map(quoted), MOST_SHOWN) : message('fragments.none') },
      ...(cutShort
        ? [{ label: message('fragments.taken-from'), sum: message('fragments.first-words', { count: MOST_WORDS }) }]
        : []),
    ];
  }

  const vectors = pieces.map(vectorOf);
  const nowhere = message('fragments.nowhere', { noun });
  const items = documentItems(documents, vectors);

  /** For each of two documents, a query made from its own words that finds it. */
  const proposals = memoize(() => {
    const stopWords = stopWordsIn(languageOfTexts(documents));
    const found: string[] = [];
    for (const item of items.slice(0, MOST_TRIED)) {
      const finds = (text: string) =>
        winners(ranking({ matches: matchesOf(vectorOf(piecesOf(text)), items) }, measures[0]!)).every(
          (winner, at) => winner === item && at === 0,
        ) && !isZero(vectorOf(piecesOf(text)));
      const query = candidates(keys[item.number - 1]!, stopWords)
        .sort((a, b) => b.length - a.length)
        .slice(0, MOST_TRIED)
        .find(finds);
      if (query && found.push(query) === 2) break;
    }
    return found;
  });

  return {
    items,
    dimensions,
    measures,
    pieces: piecesOf,
    queries(given) {
      const telling = given.filter(({ text }) => tells(keysOf(text), vocabulary) && !isZero(vectorOf(piecesOf(text))));
      return telling.length > 0 ? telling : proposals().map(proposedQuery);
    },
    obstacle: () =>
      proposals().length > 0
        ? undefined
        : {
            text: 'The texts are too short, or too alike, for a query to tell them apart.',
            remedy: 'Give each text a few words of its own.',
          },
    queryAs: 'spot',
    place(query) {
      const vector = vectorOf(piecesOf(query));
      return { vector, calculation: calculation(query), ...(isZero(vector) && { remark: nowhere }) };
    },
    calculation: (item) => calculation(documents[item.number - 1]!.text),
    evidence(item, query) {
      const both = [...new Set(piecesOf(query))].filter((piece) => pieces[item.number - 1]!.includes(piece));
      return shared(both, MOST_SHOWN, message('fragments.none-shared', { noun }));
    },
  };
}

const pairsOf = (keys: readonly string[]) => keys.slice(1).map((key, at) => `${keys[at]} ${key}`);
const contentPairsOf = (keys: readonly string[], stopWords: ReadonlySet<string>) =>
  pairsOf(keys).filter((pair) => !pair.split(' ').some((key) => stopWords.has(key)));

const WORDS: Cutting = {
  noun: 'word',
  measures: ['cosine', 'distance'],
  cut: (keys) => [...keys],
  tells: () => true,
  candidates: contentPairsOf,
};

const PAIRS: Cutting = {
  ...WORDS,
  noun: 'pair',
  cut: pairsOf,
  candidates: (keys, stopWords) => [...contentPairsOf(keys, stopWords), ...pairsOf(keys).slice(0, 1)],
};

/** The word with its middle letter left out. */
function misspelt(key: string): string {
  const letters = [...key];
  return letters.toSpliced(letters.length / 2, 1).join('');
}

function trigramsOf(key: string): string[] {
  const letters = [...`_${key}_`];
  return letters.slice(2).map((last, at) => letters[at]! + letters[at + 1]! + last);
}

const TRIGRAMS: Cutting = {
  noun: 'trigram',
  measures: ['jaccard', 'cosine'],
  cut: (keys) => [...new Set([...new Set(keys)].flatMap(trigramsOf))],
  tells: (keys, vocabulary) => keys.some((key) => !vocabulary.has(key)),
  candidates: (keys) => [...new Set(keys)].filter((key) => key.length > 4).map(misspelt),
};

export const vocabulary: Round = {
  kind: 'vocabulary',
  name: message('vocabulary.name'),
  idea: message('vocabulary.idea'),
  formula: [message('count.formula')],
  task: message('vocabulary.task'),
  say: message('vocabulary.say'),
  mistakes: [message('vocabulary.mistake')],
  resources: ['sample'],
  space: ({ documents, sample }) => ({ ...fragmentSpace(WORDS, documents), sample: () => countedSample(sample!) }),
};

export const pairs: Round = {
  kind: 'pairs',
  name: message('pairs.name'),
  idea: message('pairs.idea'),
  formula: [message('pairs.formula')],
  task: message('pairs.task'),
  say: message('pairs.say'),
  mistakes: [message('pairs.mistake-1'), message('pairs.mistake-2')],
  // Pairs that the lesson names can be counted by hand, and give a floor that loses nothing.
  space: (material) =>
    material.choice.axes ? weightedSpace('count', material) : fragmentSpace(PAIRS, material.documents),
};

export const trigrams: Round = {
  kind: 'trigrams',
  name: message('trigrams.name'),
  idea: message('trigrams.idea'),
  formula: [message('trigrams.formula-1'), message('trigrams.formula-2')],
  task: message('fragments.task'),
  say: message('trigrams.say'),
  mistakes: [message('trigrams.mistake-1'), message('trigrams.mistake-2')],
  space: ({ documents }) => fragmentSpace(TRIGRAMS, documents),
};
