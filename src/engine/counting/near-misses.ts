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

/** The message that says how a word is like an axis word, if it is. */
function likeness(key: string, axisWord: string, stem: Stemmer) {
  if (key === axisWord) return undefined;
  if (key.split("'").includes(axisWord)) return 'near-miss.apostrophe';
  if (unsigned(key) === unsigned(axisWord)) return 'near-miss.signs';
  if (/[ßı]/.test(key + axisWord) && blurred(key) === blurred(axisWord)) return 'near-miss.letter';
  if (key.length === axisWord.length && unaccented(key) === unaccented(axisWord)) return 'near-miss.accents';
  const plural = key === `${axisWord}s` || key === `${axisWord}es`;
  if (plural || (key[0] === axisWord[0] && stem(key) === stem(axisWord))) return 'near-miss.form';
  // Short words hide inside too many others ("the" in "other") to be worth a note.
  if (axisWord.length >= 4 && key.includes(axisWord)) return 'near-miss.part';
  const beginning = unaccented(axisWord).slice(0, Math.min(axisWord.length - 1, TELLING_START));
  if (axisWord.length >= 6 && unaccented(key).startsWith(beginning)) return 'near-miss.beginning';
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
  const likes = new Map(
    [...new Set(words.map(({ key }) => key))].map((key) => [
      key,
      targets.find((target) => likeness(key, target.key, stem)),
    ]),
  );
  for (const { start, end, key } of words) {
    const target = likes.get(key);
    if (!target || hits.some((hit) => hit.start < end && start < hit.end)) continue;
    const word = text.slice(start, end);
    const reason = message(likeness(key, target.key, stem)!, { word: quoted(word), target: quoted(target.key) });
    misses.push({ start, end, axis: target.axis, word, inTitle: false, reason });
  }
  return misses;
}
