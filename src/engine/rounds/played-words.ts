import { message } from '../../base/format/phrase.ts';
import { memoize } from '../../base/memoize.ts';
import { type Axis, findAxis } from '../../base/text/axis.ts';
import { IndexedText } from '../../base/text/indexed-text.ts';
import { languageOfTexts } from '../../base/text/language.ts';
import { stopWordsIn } from '../../base/text/stop-lists.ts';
import { keysOf, type Word, wordsOf } from '../../base/text/words.ts';
import type { Vector } from '../../base/vectors/vector.ts';
import type { Document } from '../../model/exercise/schema.ts';
import type { Item } from '../space.ts';
import type { Material } from './round.ts';

export const DEFAULT_WINDOW = 4;

/** A sentence's folded words, and for each axis the places among them where it starts. */
export interface Sentence {
  text: string;
  words: Word[];
  /** The index of its document. */
  document: number;
  keys: string[];
  contexts: number[][];
}

export const splitSentences = (text: string) => text.split(/(?<=[.!?…][”’"')]{0,3})\s+|(?<=[。！？])|\n\s*\n/);

export const sentencesOf = memoize((documents: readonly Document[], axes: readonly Axis[]): Sentence[] => {
  return documents
    .flatMap(({ text }, document) => splitSentences(text).map((sentence) => ({ text: sentence, document })))
    .map(({ text, document }) => {
      const words = wordsOf(text);
      const indexed = new IndexedText(text, words);
      const contexts = axes.map((axis) =>
        findAxis(axis, indexed).map((span) => words.findIndex((word) => word.end > span.start)),
      );
      return { text, words, document, keys: words.map((word) => word.key), contexts };
    });
});

/** How many of the places are within the window around `at`. A word is not its own neighbour. */
export function countWithin(window: number, at: number, places: readonly number[]): number {
  return places.filter((place) => place !== at && Math.abs(place - at) <= window).length;
}

/** A student can count the company of a word that stands in no more places than this. */
const MOST_PLACES = 8;

/**
 * The words that students play. With none given, each team gets the word of its own text that keeps most company with
 * the axis words, or a blank if the text has none left. The window has no say, so that they stay the same from round to round.
 */
export function playedWords({ documents, axes, choice }: Material): string[] {
  return choice.words?.length ? choice.words : wordsWithMostCompany(documents, axes);
}

const wordsWithMostCompany = memoize((documents: readonly Document[], axes: readonly Axis[]): string[] => {
  const found = new Map<string, { key: string; met: number; places: number; documents: Set<number> }>();
  for (const { keys, contexts, document } of sentencesOf(documents, axes)) {
    const places = contexts.flat();
    keys.forEach((key, at) => {
      let word = found.get(key);
      if (!word) found.set(key, (word = { key, met: 0, places: 0, documents: new Set() }));
      if (places.length > 0) word.met += countWithin(DEFAULT_WINDOW, at, places);
      word.places++;
      word.documents.add(document);
    });
  }
  const axisKeys = new Set(axes.flatMap((axis) => axis.words.flatMap(keysOf)));
  const stopWords = stopWordsIn(languageOfTexts(documents));
  const words = [...found.values()]
    .map((word) => ({
      ...word,
      dull: Number(stopWords.has(word.key) || axisKeys.has(word.key) || word.places > MOST_PLACES),
    }))
    .sort((a, b) => a.dull - b.dull || b.met - a.met);
  return documents.map((_, document) => {
    const at = words.findIndex((word) => word.documents.has(document));
    return at < 0 ? '' : words.splice(at, 1)[0]!.key;
  });
});

export function wordItems(words: readonly string[], vectors: readonly Vector[]): Item[] {
  return words.map((word, index) => ({
    id: words.indexOf(word) === index ? `word ${word}` : `word ${word} ${index}`,
    number: index + 1,
    kind: 'word',
    label: word.trim() || message('round.blank-word'),
    title: '',
    vector: vectors[index]!,
  }));
}

/** A word is not its own neighbour, so the words that a query names are left out of its ranking. */
export function othersThan(keys: readonly string[], words: readonly string[]): number[] {
  return words.flatMap((word, index) => (keys.includes(keysOf(word).join(' ')) ? [] : index + 1));
}
