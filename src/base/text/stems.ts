import { stemmer as ar } from '@orama/stemmers/arabic';
import { stemmer as da } from '@orama/stemmers/danish';
import { stemmer as nl } from '@orama/stemmers/dutch';
import { stemmer as fi } from '@orama/stemmers/finnish';
import { stemmer as fr } from '@orama/stemmers/french';
import { stemmer as de } from '@orama/stemmers/german';
import { stemmer as el } from '@orama/stemmers/greek';
import { stemmer as hu } from '@orama/stemmers/hungarian';
import { stemmer as it } from '@orama/stemmers/italian';
import { stemmer as no } from '@orama/stemmers/norwegian';
import { stemmer as pt } from '@orama/stemmers/portuguese';
import { stemmer as ro } from '@orama/stemmers/romanian';
import { stemmer as ru } from '@orama/stemmers/russian';
import { stemmer as es } from '@orama/stemmers/spanish';
import { stemmer as sv } from '@orama/stemmers/swedish';
import { stemmer as tr } from '@orama/stemmers/turkish';
import { stem as en } from 'porter2';
import { eachOnce } from '../memoize.ts';
import type { Language } from './language.ts';

/** Gives what a folded word's other forms share with it. */
export type Stemmer = (key: string) => string;

const LATIN: Record<Language, Stemmer> = { en, fr, es, pt, it, de, nl, sv, da, no, fi, hu, ro, tr };

/** A word in another alphabet shows its own language, whatever stands around it. */
export function stemmerOf(language: Language): Stemmer {
  const latin = LATIN[language];
  return (key) => {
    if (key < '\u0370') return latin(key);
    if (/^\p{sc=Cyrl}/u.test(key)) return ru(key.replaceAll('ё', 'е'));
    if (/^\p{sc=Grek}/u.test(key)) return el(key);
    return /^\p{sc=Arab}/u.test(key) ? ar(key) : key;
  };
}

const MOST_REMEMBERED = 100_000;

/** Each keystroke in an axis word asks for the stem of every word in the texts. */
const rememberingStemmerOf = eachOnce((language: Language): Stemmer => {
  const [stem, stems] = [stemmerOf(language), new Map<string, string>()];
  return (key) => {
    if (stems.size > MOST_REMEMBERED) stems.clear();
    let root = stems.get(key);
    if (root === undefined) stems.set(key, (root = stem(key)));
    return root;
  };
});

/** Tells whether a folded word is this one in any ending. */
export function formTest(key: string, language: Language): (other: string) => boolean {
  const stem = rememberingStemmerOf(language);
  const root = stem(key);
  if (!['es', 'pt', 'fr'].includes(language)) return (other) => stem(other) === root;
  // These stemmers leave some plain plurals apart, such as "río" and "ríos", or "ciudad" and "ciudades".
  const isPlural = (one: string, many: string) => many.startsWith(one) && /^(?:e?s|x)$/.test(many.slice(one.length));
  return (other) => stem(other) === root || isPlural(key, other) || isPlural(other, key);
}
