import { APOSTROPHE, classOf, fold, INVISIBLE, LETTER, MARK, SEPARATOR, SIGN, UNSPACED } from './characters.ts';
import { isElision } from './elision.ts';

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** The folded form. */
  key: string;
}

let segmenter: Intl.Segmenter | undefined;

/**
 * Told a word's place. Most words of up to ten ASCII letters and digits also come packed into two numbers, the same
 * whatever their case, so that a caller can look them up without cutting them out. Otherwise `low` is 0.
 */
type Visit = (start: number, end: number, high: number, low: number) => void;

const MOST_PACKED = 10;
const NOT_PLAIN = -1;
/** Six bits for each ASCII letter or digit, and 0 for a separator. */
const PLAIN = Int8Array.from({ length: 128 }, (_, code) => {
  if (classOf(code) === LETTER) return parseInt(String.fromCharCode(code), 36) + 1;
  return classOf(code) === SEPARATOR ? 0 : NOT_PLAIN;
});

/** The one tokenizer. Calls `visit` with each word, in order. */
export function scanWords(text: string, visit: Visit): void {
  let start = 0;
  let high = 0;
  let low = 0;
  // Plain letters between plain separators are nearly all of most texts. Anything else is left to `scanRun`.
  for (let at = 0, { length } = text; at < length;) {
    const code = text.charCodeAt(at);
    const bits = code < 128 ? PLAIN[code]! : NOT_PLAIN;
    if (bits > 0) {
      high = (high << 6) | (low >>> 26);
      low = (low << 6) | bits;
      at++;
      continue;
    }
    if (bits === NOT_PLAIN) at = scanRun(text, start, visit);
    else {
      if (at > start) visit(start, at, high, at - start > MOST_PACKED ? 0 : low);
      at++;
    }
    start = at;
    high = low = 0;
  }
  if (start < text.length) scanRun(text, start, visit);
}

/** Visits the words of the run that starts here, if one does, and returns where to go on from. */
function scanRun(text: string, start: number, visit: Visit): number {
  const first = text.codePointAt(start)!;
  const kind = classOf(first);
  if (kind !== LETTER && kind !== UNSPACED) return start + (first > 0xffff ? 2 : 1);
  const end = endOfRun(text, start, kind);
  if (kind === LETTER) visit(start, end, 0, 0);
  else {
    // A fixed locale, so that the machine's own makes no difference.
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { index, segment } of segmenter.segment(text.slice(start, end)))
      visit(start + index, start + index + segment.length, 0, 0);
  }
  return end;
}

/** Two pluses end any word, but a sharp only a single letter, since "item#" and "page#top" are no names. */
const SIGNS = /(?<=\p{L})\+\+(?![+\p{L}])|(?<=(?<![\p{L}\p{N}])\p{L})[#♯](?![#\p{L}])/uy;

/** An apostrophe or an invisible character is part of the run only when a letter follows it. */
function endOfRun(text: string, start: number, kind: number): number {
  let end = start;
  let afterApostrophe = false;
  for (let at = start; at < text.length;) {
    const code = text.codePointAt(at)!;
    const next = classOf(code);
    at += code > 0xffff ? 2 : 1;
    if (next === kind || (next === MARK && !afterApostrophe)) {
      end = at;
      afterApostrophe = false;
    } else if (next === APOSTROPHE && kind === LETTER && !afterApostrophe) {
      if (isElision(text, start, end, at)) break;
      afterApostrophe = true;
    } else if (next === SIGN && kind === LETTER) {
      SIGNS.lastIndex = end;
      return SIGNS.test(text) ? SIGNS.lastIndex : end;
    } else if (next !== INVISIBLE) break;
  }
  return end;
}

const MOST_KEYS = 100_000;
/** A word that comes again shares its key, which saves folding it and storing it. */
const keys = new Map<string, string>();

function keyOf(word: string): string {
  let key = keys.get(word);
  if (key !== undefined) return key;
  if (keys.size >= MOST_KEYS) keys.clear();
  keys.set(word, (key = fold(word)));
  return key;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  scanWords(text, (start, end) => words.push({ start, end, key: keyOf(text.slice(start, end)) }));
  return words;
}

export function keysOf(text: string): string[] {
  return wordsOf(text).map((word) => word.key);
}
