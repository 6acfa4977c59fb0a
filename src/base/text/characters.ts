export const SEPARATOR = 1;
export const LETTER = 2;
/** A letter of a script that is written without spaces. */
export const UNSPACED = 3;
export const MARK = 4;
export const APOSTROPHE = 5;
/** Soft hyphens, zero-width characters and direction marks. */
export const INVISIBLE = 6;
/** What may end a name such as C++ or C#. */
export const SIGN = 7;

// The long-vowel and voicing signs of Japanese belong to no script, so they are named.
const UNSPACED_SCRIPTS =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}ーｰ〆]/u;

function classify(character: string): number {
  if (/['‘’ʼ]/.test(character)) return APOSTROPHE;
  if (/[+#♯]/.test(character)) return SIGN;
  // Compiling the patterns below takes milliseconds, which a launch on plain English is spared.
  if (character < '\x80') return /[a-z\d]/i.test(character) ? LETTER : SEPARATOR;
  if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return INVISIBLE;
  // A stretching stroke is no letter, so a rule drawn with them is no word.
  if (character === '\u0640' || /\p{Grapheme_Extend}|\p{M}/u.test(character)) return MARK;
  if (/\p{L}/u.test(character)) return UNSPACED_SCRIPTS.test(character) ? UNSPACED : LETTER;
  return /\p{Nd}/u.test(character) ? LETTER : SEPARATOR;
}

const classes = new Uint8Array(0x110000);

export function classOf(codePoint: number): number {
  return classes[codePoint] || (classes[codePoint] = classify(String.fromCodePoint(codePoint)));
}

export function hasUnspaced(text: string): boolean {
  return UNSPACED_SCRIPTS.test(text);
}

/** What Arabic and Hebrew may write or leave out: vowel points, chanting marks, and the stroke that stretches a word. */
const OPTIONAL_MARKS =
  /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06ed\u0640]/g;

export function hasOptionalMarks(text: string): boolean {
  return text.search(OPTIONAL_MARKS) >= 0;
}

/** The form in which words are compared: no case, ligatures, optional or invisible marks, and accents composed. */
export function fold(word: string): string {
  // Most words have only Western or Cyrillic letters, and need no more than this.
  if (/^[ -~]*$/.test(word) || /^[ -~À-ÿЀ-џ]*$/.test(word)) return word.toLowerCase();
  const plain = word.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFKC');
  // These letters show that the word is Turkish, where I is the capital of ı.
  const lower = (/[ıİğĞ]/.test(plain) ? plain.replaceAll('I', 'ı') : plain).toLowerCase();
  return lower
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/i\u0307|[♯ٱ]/g, (variant) => (variant === '♯' ? '#' : variant === 'ٱ' ? 'ا' : 'i'));
}
