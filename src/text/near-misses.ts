import { stem } from 'porter2';
import { quoted } from '../phrases.ts';
import type { Axis } from './axis.ts';
import { type Hit, tally } from './count.ts';
import { keysOf, wordsOf } from './words.ts';

/** A word that a student might count, but that the rules do not. */
export interface NearMiss extends Hit {
  word: string;
  inTitle: boolean;
  reason: string;
}

const unaccented = (key: string) => key.normalize('NFD').replace(/\p{M}/gu, '');

function likeness(key: string, axisWord: string): string | undefined {
  const target = quoted(axisWord);
  if (key === axisWord) return undefined;
  if (key.split("'").includes(axisWord)) return `the apostrophe makes it another word than ${target}`;
  if (key.length === axisWord.length && unaccented(key) === unaccented(axisWord))
    return `its accents differ from those of ${target}`;
  const plural = key === `${axisWord}s` || key === `${axisWord}es`;
  if (plural || (key[0] === axisWord[0] && stem(key) === stem(axisWord))) return `it is another form of ${target}`;
  // Short words hide inside too many others ("the" in "other") to be worth a note.
  if (axisWord.length >= 4 && key.includes(axisWord)) return `${target} is only part of it`;
  if (axisWord.length >= 6 && key.startsWith(axisWord.slice(0, -1))) return `it only begins like ${target}`;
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
    reason: 'it is in the title',
  }));
  for (const { start, end, key } of wordsOf(text)) {
    for (const target of targets) {
      const reason = likeness(key, target.key);
      if (!reason || hits.some((hit) => hit.start < end && start < hit.end)) continue;
      misses.push({ start, end, axis: target.axis, word: text.slice(start, end), inTitle: false, reason });
      break;
    }
  }
  return misses;
}
