import { message, Phrase, type Text, textIn } from './phrase.ts';

/** Fences off right-to-left text, which would otherwise reverse the words and numbers beside it: (1, 3) would read (3, 1). */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) && !text.includes('\u2068')
    ? `\u2068${text}\u2069`
    : text;
}

export function quoted(text: Text): Phrase {
  return message('format.quoted', { text: new Phrase((language) => isolated(textIn(text, language))) });
}

export function shortened(text: string, most: number): string;
export function shortened(text: Text, most: number): Text;
export function shortened(text: Text, most: number): Text {
  if (text instanceof Phrase) return new Phrase((language) => shortened(text.in(language), most));
  const characters = [...text.slice(0, most * 2 + 2)];
  if (characters.length <= most) return text;
  const start = characters.slice(0, most - 1).join('');
  return `${start.trimEnd()}…`;
}

/** The first words of a text. */
export function opening(text: string, most: number): string {
  return shortened(text.trim(), most).replace(/\s+\S{0,20}…$/, '…');
}

export const capitalised = (text: string) => text.replace(/^./u, (letter) => letter.toUpperCase());

/** Keeps a short label, such as "Doc 3", and a vector on one line. */
export const unbroken = (text: Text) =>
  `${text}`.replace(/(?<=\b\p{Lu}\p{L}{1,3}) (?=\d)|(?<=\([\d−.,; \u00a0]+[,;]) /gu, '\u00a0');
