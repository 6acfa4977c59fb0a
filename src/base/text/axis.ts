import { keptWith } from '../memoize.ts';
import { blurred, sameButForCapitals } from './capitals.ts';
import { fold, hasUnspaced } from './characters.ts';
import type { IndexedText } from './indexed-text.ts';
import { type Language, languageOf, MOST_WORDS } from './language.ts';
import { isHangul, takesParticles } from './particles.ts';
import { formTest } from './stems.ts';
import { type Span, type Word, wordsOf } from './words.ts';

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
 * Where the axis's words stand in a text. No two of the places overlap. Endings are those of the text's own language,
 * unless another is given. `known` keeps what is found in this text.
 */
export function findAxis(axis: Axis, text: IndexedText, language?: Language, known?: Map<string, Span[]>): Span[] {
  const endings = axis.inflections ? (language ?? languageOfText(text)) : undefined;
  function find(word: string): Span[] {
    const id = `${endings} ${word}`;
    const spans =
      known?.get(id) ?? (hasUnspaced(word) ? findUnspaced(word, foldedOf(text)) : findSpaced(word, text, endings));
    known?.set(id, spans);
    return spans;
  }
  const found = axis.words.flatMap(find).sort((a, b) => a.start - b.start || b.end - a.end);
  const apart: Span[] = [];
  for (const span of found) if (span.start >= (apart.at(-1)?.end ?? 0)) apart.push(span);
  return apart;
}

const languageOfText = keptWith((text: IndexedText) => languageOf(text.keys(MOST_WORDS)));

function findSpaced(phrase: string, text: IndexedText, endings?: Language): Span[] {
  const tests = wordsOf(phrase).map(({ start, end }) => testsFor(phrase.slice(start, end), text.text, endings));
  if (!tests[0]) return [];
  return text
    .placesOf(tests[0].mayBe)
    .filter((at) => at + tests.length <= text.length && tests.every(({ is }, offset) => is(text.word(at + offset))))
    .map((at) => ({ start: text.word(at).start, end: text.word(at + tests.length - 1).end }));
}

/** Whether a word of the text `is` the one that was typed, and whether it `mayBe`, going by its folded form alone. */
function testsFor(typed: string, text: string, endings?: Language) {
  const key = fold(typed);
  const plain = blurred(key);
  const isSame = sameButForCapitals(typed, text);
  const hasParticles = (other: string) =>
    other.length > key.length &&
    isHangul(other.charCodeAt(key.length)) &&
    other.startsWith(key) &&
    takesParticles(key, other.slice(key.length));
  const isForm = endings ? formTest(key, endings) : () => false;
  // A plain first letter rules out most words for nothing.
  const beginsAlike = (other: string) => other.charCodeAt(0) > 127 || other[0] === plain[0];
  return {
    is: (word: Word) => isSame(word) || hasParticles(word.key) || isForm(word.key),
    mayBe: (other: string) =>
      (beginsAlike(other) && (blurred(other) === plain || hasParticles(other))) || isForm(other),
  };
}

/** Folds a letter at a time, with its marks, so that a match maps back to whole original characters. */
const foldedOf = keptWith(({ text }: IndexedText) => {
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
