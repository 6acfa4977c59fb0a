import { graphemesOf } from '../../base/text/graphemes.ts';
import { hasUnspaced } from '../../base/text/characters.ts';
import { textWidth } from '../../views/figures/lettering.ts';

/** As many whole words as fit on lines `ems` wide. Only unspaced script, and a word wider than a line, is cut within. */
export function excerptOf(text: string, ems: number, lines = 1): string {
  const ellipsis = textWidth('…');
  const pieces = text
    .split(/(?= )/)
    .flatMap((word) => (hasUnspaced(word) || textWidth(word) + ellipsis > ems ? [...graphemesOf(word)] : word));
  let [line, used, kept] = [1, 0, 0];
  for (const [at, piece] of pieces.entries()) {
    used += textWidth(piece);
    if (used > ems) [line, used] = [line + 1, textWidth(piece.trim())];
    if (line > lines)
      return `${pieces
        .slice(0, kept)
        .join('')
        .replace(/[\s,;:]+$/, '')}…`;
    if (line < lines || used + ellipsis <= ems) kept = at + 1;
  }
  return text;
}
