import { hasUnspaced } from '../../base/text/characters.ts';
import { graphemesOf } from '../../base/text/graphemes.ts';

// Advances of the bundled typeface in bold, in hundredths of an em, from the space to the tilde.
const ADVANCES = [
  32, 31, 39, 77, 61, 97, 74, 21, 34, 34, 49, 61, 28, 38, 28, 44, 66, 44, 58, 60, 63, 61, 63, 54, 63, 60, 28, 28, 57,
  63, 57, 55, 79, 68, 65, 66, 69, 60, 57, 72, 71, 43, 57, 67, 56, 86, 72, 75, 63, 76, 65, 61, 61, 69, 65, 89, 69, 65,
  62, 34, 44, 35, 59, 40, 29, 56, 60, 51, 60, 57, 37, 60, 58, 30, 26, 56, 32, 89, 58, 58, 60, 60, 38, 51, 38, 57, 53,
  74, 54, 53, 51, 39, 26, 39, 56,
];

/** Other scripts come from the system's fonts, so their widths are generous guesses. */
function advance(character: string): number {
  const known = ADVANCES[character.charCodeAt(0) - 32];
  if (known) return known / 100;
  if (/[\p{Mn}\p{Default_Ignorable_Code_Point}]/u.test(character)) return 0;
  if (/[‘’“”·°−]/.test(character)) return 0.62;
  if (/\p{Extended_Pictographic}|\p{sc=Tamil}|\p{sc=Malayalam}/u.test(character)) return 1.35;
  if (hasUnspaced(character) || /[\p{Lu}\p{sc=Hangul}жмфшщыюæœ]/u.test(character)) return 1.05;
  return /[\p{Ll}\p{sc=Hebrew}\p{sc=Arabic}]/u.test(character) ? 0.72 : 1;
}

/** In ems. Worked out without a page, so that paper, export and screen agree. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text.normalize('NFD')) width += advance(character);
  return width;
}

export interface LabelLine {
  text: string;
  /** In ems. */
  width: number;
}

const known = new Map<string, LabelLine>();

function cut(whole: string, most: number): string {
  if (textWidth(whole) <= most) return whole;
  let kept = '';
  for (const segment of graphemesOf(whole)) {
    if (textWidth(`${kept}${segment}…`) > most) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** One line of at most `most` ems, never cut inside a letter. Remembered, because every frame asks again. */
export function lineOf(whole: string, most: number): LabelLine {
  const key = `${most} ${whole}`;
  if (!known.has(key)) {
    if (known.size > 2000) known.clear();
    const text = cut(whole.replace(/[\s\p{Cc}]+/gu, ' ').trim(), most);
    known.set(key, { text, width: textWidth(text) });
  }
  return known.get(key)!;
}
