import { APOSTROPHE, classOf, fold, INVISIBLE, LETTER, MARK, UNSPACED } from './characters.ts';

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** The folded form. */
  key: string;
}

let segmenter: Intl.Segmenter | undefined;

/** The one tokenizer. Calls `visit` with each word's place in the text, in order. */
export function scanWords(text: string, visit: (start: number, end: number) => void): void {
  let at = 0;
  while (at < text.length) {
    const first = text.codePointAt(at)!;
    const kind = classOf(first);
    if (kind !== LETTER && kind !== UNSPACED) {
      at += first > 0xffff ? 2 : 1;
      continue;
    }
    const end = endOfRun(text, at, kind);
    if (kind === LETTER) visit(at, end);
    else {
      // A fixed locale, so that the machine's own makes no difference.
      segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
      for (const { index, segment } of segmenter.segment(text.slice(at, end)))
        visit(at + index, at + index + segment.length);
    }
    at = end;
  }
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
