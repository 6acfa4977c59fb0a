import { message, type Text } from '../../base/format/phrase.ts';
import { quoted } from '../../base/format/strings.ts';
import type { Axis } from '../../base/text/axis.ts';
import { blurred } from '../../base/text/capitals.ts';
import { type Hit, tally } from '../../base/text/count.ts';
import { languageOf } from '../../base/text/language.ts';
import { type Stemmer, stemmerOf } from '../../base/text/stems.ts';
import { keysOf, wordsOf } from '../../base/text/words.ts';

/** A word that a student might count, but that the rules do not. */
export interface NearMiss extends Hit {
  word: string;
  inTitle: boolean;
  /** A sentence on why it does not count. */
  reason: Text;
}

/** In letters: enough for "bibliothécaire" to be taken for "bibliothèque". */
const TELLING_START = 8;

const unaccented = (key: string) => key.normalize('NFD').replace(/\p{M}/gu, '');
const unsigned = (key: string) => key.replace(/[+#]+$/, '');

function likeness(word: string, key: string, axisWord: string, stem: Stemmer): Text | undefined {
  if (key === axisWord) return undefined;
  const words = { word: quoted(word), target: quoted(axisWord) };
  if (key.split("'").includes(axisWord)) return message('near-miss.apostrophe', words);
  if (unsigned(key) === unsigned(axisWord)) return message('near-miss.signs', words);
  if (/[ßı]/.test(key + axisWord) && blurred(key) === blurred(axisWord)) return message('near-miss.letter', words);
  if (key.length === axisWord.length && unaccented(key) === unaccented(axisWord))
    return message('near-miss.accents', words);
  const plural = key === `${axisWord}s` || key === `${axisWord}es`;
  if (plural || (key[0] === axisWord[0] && stem(key) === stem(axisWord))) return message('near-miss.form', words);
  // Short words hide inside too many others ("the" in "other") to be worth a note.
  if (axisWord.length >= 4 && key.includes(axisWord)) return message('near-miss.part', words);
  const beginning = unaccented(axisWord).slice(0, Math.min(axisWord.length - 1, TELLING_START));
  if (axisWord.length >= 6 && unaccented(key).startsWith(beginning)) return message('near-miss.beginning', words);
  return undefined;
}

export function nearMisses(title: string, text: string, axes: readonly Axis[], hits: readonly Hit[]): NearMiss[] {
  const targets = axes.flatMap(({ words }, axis) =>
    words.map(keysOf).flatMap((keys) => (keys.length === 1 ? [{ axis, key: keys[0]! }] : [])),
  );
  const misses: NearMiss[] = tally(title, axes).hits.map((hit) => ({
    ...hit,
    word: title.slice(hit.start, hit.end),
    inTitle: true,
    reason: message('near-miss.title', { word: quoted(title.slice(hit.start, hit.end)) }),
  }));
  const words = wordsOf(text);
  const stem = stemmerOf(languageOf(words.map(({ key }) => key)));
  for (const { start, end, key } of words) {
    for (const target of targets) {
      const reason = likeness(text.slice(start, end), key, target.key, stem);
      if (!reason || hits.some((hit) => hit.start < end && start < hit.end)) continue;
      misses.push({ start, end, axis: target.axis, word: text.slice(start, end), inTitle: false, reason });
      break;
    }
  }
  return misses;
}
