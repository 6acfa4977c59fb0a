import { quoted } from '../phrases.ts';
import type { Axis } from '../text/axis.ts';
import { fold } from '../text/characters.ts';
import { tally } from '../text/count.ts';
import { mark, type Piece } from '../text/marked.ts';
import { type NearMiss, nearMisses } from '../text/near-misses.ts';
import type { Document } from './exercise.ts';

/** A document as a careful student would mark it up. */
export interface Reading {
  title: Piece[];
  text: Piece[];
  counts: number[];
  total: number;
  /** One sentence for each different near miss. */
  misses: string[];
}

export function readingOf({ title, text }: Document, axes: readonly Axis[]): Reading {
  const { counts, total, hits } = tally(text, axes);
  const misses = nearMisses(title, text, axes, hits);
  const sentence = (miss: NearMiss) => `${quoted(miss.word)} does not count: ${miss.reason}.`;
  return {
    title: mark(
      title,
      [],
      misses.filter((miss) => miss.inTitle),
    ),
    text: mark(
      text,
      hits,
      misses.filter((miss) => !miss.inTitle),
    ),
    counts,
    total,
    misses: [...Map.groupBy(misses.map(sentence), fold).values()].map(([first]) => first!),
  };
}
