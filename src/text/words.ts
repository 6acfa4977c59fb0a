import { APOSTROPHE, classOf, fold, INVISIBLE, LETTER, MARK, SEPARATOR, UNSPACED } from './characters.ts';

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** The folded form. */
  key: string;
}

let segmenter: Intl.Segmenter | undefined;

/** Told a word's place, and a hash of its spelling by which a caller can look it up without cutting it out. */
type Visit = (start: number, end: number, hash: number) => void;

const ASCII = Uint8Array.from({ length: 128 }, (_, code) => classOf(code));

/** One step of the FNV hash. */
export function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The one tokenizer. Calls `visit` with each word, in order. */
export function scanWords(text: string, visit: Visit): void {
  let start = 0;
  let hash = 0;
  // Plain letters between plain separators are nearly all of most texts. Anything else is left to `scanRun`.
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    const kind = code < 128 ? ASCII[code] : undefined;
    if (kind === LETTER) {
      hash = mix(hash, code);
      at++;
      continue;
    }
    if (kind === SEPARATOR) {
      if (at > start) visit(start, at, hash);
      at++;
    } else at = scanRun(text, start, visit);
    start = at;
    hash = 0;
  }
  if (start < text.length) scanRun(text, start, visit);
}

/** Visits the words of the run that starts here, if one does, and returns where to go on from. */
function scanRun(text: string, start: number, visit: Visit): number {
  const first = text.codePointAt(start)!;
  const kind = classOf(first);
  if (kind !== LETTER && kind !== UNSPACED) return start + (first > 0xffff ? 2 : 1);
  const end = endOfRun(text, start, kind);
  if (kind === LETTER) visitHashed(text, start, end, visit);
  else {
    // A fixed locale, so that the machine's own makes no difference.
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { index, segment } of segmenter.segment(text.slice(start, end)))
      visitHashed(text, start + index, start + index + segment.length, visit);
  }
  return end;
}

function visitHashed(text: string, start: number, end: number, visit: Visit): void {
  let hash = 0;
  for (let at = start; at < end; at++) hash = mix(hash, text.charCodeAt(at));
  visit(start, end, hash);
}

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
    } else if (next === APOSTROPHE && kind === LETTER && !afterApostrophe) afterApostrophe = true;
    else if (next !== INVISIBLE) break;
  }
  return end;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  scanWords(text, (start, end) => words.push({ start, end, key: fold(text.slice(start, end)) }));
  return words;
}

export function keysOf(text: string): string[] {
  return wordsOf(text).map((word) => word.key);
}
