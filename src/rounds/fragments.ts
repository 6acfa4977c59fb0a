import type { Document, Measure } from '../exercise/exercise.ts';
import { counted, listed, quoted } from '../phrases.ts';
import { keysOf } from '../text/words.ts';
import { isZero, type Vector } from '../vectors/vector.ts';
import { nameByEnds, shadowOf, widestDirections } from './shadow.ts';
import { documentItems, type Round, type Space } from './space.ts';
import { weightedSpace } from './weighted.ts';

/** A way to cut a text into pieces, each different one of which is an axis. */
interface Cutting {
  noun: string;
  measures: Measure[];
  /** A piece counts as often as it is listed. */
  cut(keys: readonly string[]): string[];
}

/** Nearly every word of a text brings a new axis, so there must be an end to them. */
const MOST_WORDS = 300;
const MOST_SHOWN = 6;

function fragmentSpace({ noun, measures, cut }: Cutting, documents: readonly Document[]): Space {
  const piecesOf = (text: string) => cut(keysOf(text).slice(0, MOST_WORDS));
  const pieces = documents.map((document) => piecesOf(document.text));
  const axisOf = new Map<string, number>();
  for (const some of pieces) for (const piece of some) if (!axisOf.has(piece)) axisOf.set(piece, axisOf.size);
  const dimensions = [...axisOf.keys(), `other ${noun}s`];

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

  function working(text: string) {
    const some = piecesOf(text);
    const cutShort = keysOf(text).length > MOST_WORDS;
    return [
      { label: counted(some.length, noun), sum: listed(some.map(quoted), MOST_SHOWN) || 'none' },
      ...(cutShort ? [{ label: 'Taken from', sum: `the first ${MOST_WORDS} words` }] : []),
    ];
  }

  const vectors = pieces.map(vectorOf);
  const directions = widestDirections(vectors);
  const names = directions.map((direction) => nameByEnds(dimensions, direction));
  const nowhere = `It shares no ${noun} with any text, so it stays at the origin and ranks nothing.`;
  return {
    items: documentItems(documents, vectors),
    dimensions,
    measures,
    projection: shadowOf(vectors, directions, names),
    queryAs: 'spot',
    place(query) {
      const vector = vectorOf(piecesOf(query));
      return { vector, working: working(query), ...(isZero(vector) && { remark: nowhere }) };
    },
    working: (item) => working(documents[item.number - 1]!.text),
    evidence(item, query) {
      const shared = [...new Set(piecesOf(query))].filter((piece) => pieces[item.number - 1]!.includes(piece));
      return `they share ${listed(shared.map(quoted), MOST_SHOWN) || `no ${noun}`}`;
    },
  };
}

const PAIRS: Cutting = {
  noun: 'pair',
  measures: ['cosine', 'distance'],
  cut: (keys) => keys.slice(1).map((key, at) => `${keys[at]} ${key}`),
};

function trigramsOf(key: string): string[] {
  const letters = [...`_${key}_`];
  return letters.slice(2).map((last, at) => letters[at]! + letters[at + 1]! + last);
}

const TRIGRAMS: Cutting = {
  noun: 'trigram',
  measures: ['jaccard', 'cosine'],
  cut: (keys) => [...new Set([...new Set(keys)].flatMap(trigramsOf))],
};

export const pairs: Round = {
  name: 'Word pairs',
  idea: 'Counting single words forgets their order. Count pairs of words, and some of it comes back.',
  formula: ['coordinate = how often the two words stand side by side, in that order'],
  say: 'A pair of words is also called a bigram. The price is size: 1,000 words make a million possible pairs, and almost none of them turns up in any one text.',
  mistakes: ['Counting a pair that stands the other way round.', 'Counting two words with another between them.'],
  // Pairs that the lesson names can be counted by hand, and give a floor that loses nothing.
  space: (material) =>
    material.choice.axes ? weightedSpace('count', material) : fragmentSpace(PAIRS, material.documents),
};

export const trigrams: Round = {
  name: 'Trigrams',
  idea: 'Cut each word into runs of three characters. A typo spoils only a few of them.',
  formula: ['Jaccard = shared ÷ all that either has', '_ marks each end of a word'],
  say: 'Each different trigram is an axis, and a text has it or does not. That is far more axes than the room has, so the floor shows the two directions in which the texts differ most.',
  mistakes: ['Leaving out the trigrams at the ends of a word.', 'Counting a shared trigram twice in the total.'],
  space: ({ documents }) => fragmentSpace(TRIGRAMS, documents),
};
