import { findAxis, type Axis } from '../../base/text/axis.ts';
import { fold, hasUnspaced } from '../../base/text/characters.ts';
import { IndexedText } from '../../base/text/indexed-text.ts';
import { keysOf, scanWords } from '../../base/text/words.ts';

const BROKEN_WORD = /[-‐]\n[ \t]*(?<=([\p{L}\p{M}]+)([-‐])\n[ \t]*)(\p{L}[\p{L}\p{M}]*)/gu;

/**
 * Joins the lines of each paragraph. A word broken at a line end loses its hyphen when the whole is an axis word or
 * stands elsewhere in the texts; otherwise the hyphen may be its own, as in "sign-up", and stays.
 */
export function unwrap(texts: readonly string[], axes: readonly Axis[]): string[] {
  const broken = texts.map((text) => text.includes('\n') && /[-‐]\n/.test(text));
  const wholes = texts
    .flatMap((text, at) => (broken[at] ? [...text.matchAll(BROKEN_WORD)] : []))
    .map((at) => at[1]! + at[3]!);
  const known = knownWords(new Set(wholes), texts, axes);
  const mend = (_: string, head: string, hyphen: string, tail: string) =>
    (known.has(fold(head + tail)) ? '' : hyphen) + tail;
  return texts.map((text, at) => joinLines(broken[at] ? text.replace(BROKEN_WORD, mend) : text));
}

function knownWords(wholes: Set<string>, texts: readonly string[], axes: readonly Axis[]): Set<string> {
  const wanted = new Set([...wholes].map(fold));
  // Each word of a phrase is worth rejoining too.
  const single = axes.map((axis) => ({ ...axis, words: axis.words.flatMap(keysOf) }));
  const known = new Set(
    [...wanted].filter((key) => single.some((axis) => findAxis(axis, new IndexedText(key)).length)),
  );
  const endings = new Set([...wholes, ...wanted].map((word) => endingOf(word, 0, word.length)));
  for (const text of texts) {
    if (known.size === wanted.size) break;
    scanWords(text, (start, end) => {
      if (!endings.has(endingOf(text, start, end))) return;
      const key = fold(text.slice(start, end));
      if (wanted.has(key)) known.add(key);
    });
  }
  return known;
}

/** A word's length and last two letters as a number, blind to case. It spares folding nearly every word of a corpus. */
function endingOf(text: string, start: number, end: number): number {
  return ((end - start) << 10) | ((text.charCodeAt(end - 2) & 31) << 5) | (text.charCodeAt(end - 1) & 31);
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
