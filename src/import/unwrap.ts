import { findAxis, type Axis } from '../text/axis.ts';
import { fold, hasUnspaced } from '../text/characters.ts';
import { keysOf, scanWords, wordsOf } from '../text/words.ts';

const BROKEN_WORD = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)([-‐])\n[ \t]*(\p{L}[\p{L}\p{M}]*)/gu;

function hasBrokenWord(text: string): boolean {
  return /[^\s-][-‐]\n/.test(text);
}

/**
 * Joins the lines of each paragraph. A word broken at a line end loses its hyphen when the whole is an axis word or
 * stands elsewhere in the texts; otherwise the hyphen may be its own, as in "sign-up", and stays.
 */
export function unwrap(texts: readonly string[], axes: readonly Axis[]): string[] {
  const broken = new Set(texts.filter((text) => text.includes('\n') && hasBrokenWord(text)));
  const wholes = [...broken].flatMap((text) => [...text.matchAll(BROKEN_WORD)].map((at) => fold(at[1]! + at[3]!)));
  const known = knownWords(new Set(wholes), texts, axes);
  const mend = (_: string, head: string, hyphen: string, tail: string) =>
    head + (known.has(fold(head + tail)) ? '' : hyphen) + tail;
  return texts.map((text) => {
    if (!text.includes('\n')) return text;
    return joinLines(broken.size > 0 && broken.has(text) ? text.replace(BROKEN_WORD, mend) : text);
  });
}

function knownWords(wanted: Set<string>, texts: readonly string[], axes: readonly Axis[]): Set<string> {
  // Each word of a phrase is worth rejoining too.
  const single = axes.map((axis) => ({ ...axis, words: axis.words.flatMap(keysOf) }));
  const known = new Set([...wanted].filter((key) => single.some((axis) => findAxis(axis, key, wordsOf(key)).length)));
  for (const text of texts) {
    if (known.size === wanted.size) break;
    scanWords(text, (start, end) => {
      const key = fold(text.slice(start, end));
      if (wanted.has(key)) known.add(key);
    });
  }
  return known;
}

function joinLines(text: string): string {
  let joined = '';
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
    joined += text.slice(start, end);
    start = end + 1;
    while (text[start] === '\n') start++;
    const endsParagraph = start > end + 1;
    while (text[start] === ' ' || text[start] === '\t') start++;
    joined += endsParagraph ? '\n\n' : spaceBetween(text[end - 1] ?? '', text[start] ?? '');
  }
  return joined + text.slice(start);
}

function spaceBetween(last: string, next: string): string {
  if (last < '\u00ad') return ' ';
  const unspaced = (character: string) => hasUnspaced(character) || /[、。，！？「」]/.test(character);
  return last === '\u00ad' || (unspaced(last) && unspaced(next)) ? '' : ' ';
}
