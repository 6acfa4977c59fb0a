import { keptWith } from '../memoize.ts';
import { blurred, sameButForCapitals } from './capitals.ts';
import { fold, hasUnspaced } from './characters.ts';
import { type Language, languageOf, MOST_WORDS } from './language.ts';
import { isHangul, takesParticles } from './particles.ts';
import { formTest } from './stems.ts';
import { keysOf, type Span, type Word, wordsOf } from './words.ts';

/** What one axis counts: any of its words, each of which may be a phrase. The first names the axis. */
export interface Axis {
  words: string[];
  inflections: boolean;
}

export function axisOf(word: string): Axis {
  return { words: [word], inflections: false };
}

export function axisName(axis: Axis): string {
  return axis.words.join(' / ');
}

/**
 * Where the axis's words stand in a text, given that text's words. No two of the places overlap.
 * Endings are those of the text's own language, unless another is given. `known` keeps what is found in this text.
 */
export function findAxis(
  axis: Axis,
  text: string,
  words: readonly Word[],
  language?: Language,
  known?: Map<string, Span[]>,
): Span[] {
  const endings = axis.inflections
    ? (language ?? languageOf(words.slice(0, MOST_WORDS).map(({ key }) => key)))
    : undefined;
  function find(word: string): Span[] {
    const id = `${endings} ${word}`;
    const spans =
      known?.get(id) ??
      (hasUnspaced(word) ? findUnspaced(word, foldedOf(words, text)) : findSpaced(word, text, words, endings));
    known?.set(id, spans);
    return spans;
  }
  const found = axis.words.flatMap(find).sort((a, b) => a.start - b.start || b.end - a.end);
  const apart: Span[] = [];
  for (const span of found) if (span.start >= (apart.at(-1)?.end ?? 0)) apart.push(span);
  return apart;
}

const NOT_PLAIN = 0;

/** A word's first two letters as one number, if they are ASCII. */
function beginningOf(key: string): number {
  const first = key.charCodeAt(0);
  const second = key.length > 1 ? key.charCodeAt(1) : 0;
  return first < 128 && second < 128 ? first * 128 + second : NOT_PLAIN;
}

/** Reading these is many times as fast as visiting each word, which a keystroke in an axis word would do. */
const beginningsOf = keptWith((words: readonly Word[]) => {
  const beginnings = new Uint16Array(words.length);
  words.forEach(({ key }, at) => (beginnings[at] = beginningOf(key)));
  return beginnings;
});

function findSpaced(phrase: string, text: string, words: readonly Word[], endings?: Language): Span[] {
  const tests = wordsOf(phrase).map(({ start, end }) => testFor(phrase.slice(start, end), text, endings));
  if (tests.length === 0) return [];
  const found: Span[] = [];
  const [wanted, beginnings] = [beginningOf(blurred(keysOf(phrase)[0]!)), beginningsOf(words)];
  for (let at = 0; at + tests.length <= words.length; at++) {
    // A form with another ending may begin otherwise.
    if (!endings && beginnings[at] !== wanted && beginnings[at] !== NOT_PLAIN) continue;
    if (tests.every((test, offset) => test(words[at + offset]!))) {
      found.push({ start: words[at]!.start, end: words[at + tests.length - 1]!.end });
    }
  }
  return found;
}

/** Tells whether a word of the text is the one that was typed. */
function testFor(typed: string, text: string, endings?: Language): (word: Word) => boolean {
  const key = fold(typed);
  const isSame = sameButForCapitals(typed, text);
  const hasParticles = (other: string) =>
    other.length > key.length &&
    isHangul(other.charCodeAt(key.length)) &&
    other.startsWith(key) &&
    takesParticles(key, other.slice(key.length));
  const isForm = endings ? formTest(key, endings) : () => false;
  return (word) => isSame(word) || hasParticles(word.key) || isForm(word.key);
}

/** Folds a letter at a time, with its marks, so that a match maps back to whole original characters. */
const foldedOf = keptWith((_words: readonly Word[], text: string) => {
  const letters: string[] = [];
  const [starts, ends]: [number[], number[]] = [[], []];
  for (const { 0: letter, index } of text.matchAll(/.[\p{M}\p{Grapheme_Extend}]*/gsu)) {
    letters.push(fold(letter));
    for (let units = letters.at(-1)!.length; units > 0; units--) {
      starts.push(index);
      ends.push(index + letter.length);
    }
  }
  return { folded: letters.join(''), starts: new Uint32Array(starts), ends: new Uint32Array(ends) };
});

function findUnspaced(word: string, { folded, starts, ends }: ReturnType<typeof foldedOf>): Span[] {
  const wanted = fold(word.trim());
  const found: Span[] = [];
  for (let at = folded.indexOf(wanted); at >= 0; at = folded.indexOf(wanted, at + wanted.length))
    found.push({ start: starts[at]!, end: ends[at + wanted.length - 1]! });
  return found;
}
