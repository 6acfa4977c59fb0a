import { endsSentence, type Block } from './block.ts';

/** Gives every line the same ending and no trailing space, so that a blank line is always two line feeds. */
export function evenLines(text: string): string {
  const fed = text.replace(/\r\n?|[\v\x85\u2028]/g, '\n').replace(/[\f\u2029]/g, '\n\n');
  return /[^\S\n]\n/.test(fed) ? fed.replace(/(?<![^\S\n])[^\S\n]+\n/g, '\n') : fed;
}

export function paragraphsOf(evenText: string): Block[] {
  const blocks: Block[] = [];
  for (const piece of evenText.split('\n\n')) {
    const text = piece.trim();
    if (text) blocks.push({ text });
  }
  return blocks;
}

export function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim());
}

function wouldFit(line: string, next: string, width: number): boolean {
  return line.length + 1 + next.trimStart().search(/[ -]|$/) < width;
}

/** The width at which these lines were wrapped, or nothing when each seems to end where its writer ended it. */
export function wrapWidth(lines: readonly string[]): number | undefined {
  const sample = lines.slice(0, 400);
  const width = Math.max(...sample.map((line) => line.length));
  if (sample.length < 3 || width < 30 || width > 160) return undefined;
  const runOn = sample.filter((line, at) => {
    const next = sample[at + 1];
    return next && !endsSentence(line) && !wouldFit(line, next, width * 0.85) && /^\s*\p{Ll}/u.test(next);
  });
  // Word lists and lower-cased corpora run on too, but have no sentences.
  const hasSentences = sample.some((line) => /[.!?] +\p{Lu}/u.test(line)) && sample.some(endsSentence);
  return hasSentences && runOn.length >= sample.length * 0.3 ? width : undefined;
}

/** Finds the paragraphs in wrapped lines that have no blank line between them: a paragraph's last line stops short. */
export function regroup(lines: readonly string[], width: number): string[] {
  const paragraphs: string[] = [];
  let start = 0;
  lines.forEach((line, at) => {
    const next = lines[at + 1];
    if (next !== undefined) {
      const stopsShort = wouldFit(line, next, endsSentence(line) ? width : width * 0.75);
      if (!stopsShort || /^\s*\p{Ll}/u.test(next)) return;
    }
    paragraphs.push(lines.slice(start, at + 1).join('\n'));
    start = at + 1;
  });
  return paragraphs;
}
