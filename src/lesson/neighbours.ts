import { matchesOf, type Match } from '../rounds/answer.ts';
import type { Item } from '../rounds/space.ts';
import { rank } from '../vectors/ranking.ts';
import type { Stage } from './lesson.ts';

/** The closest pairs of items by the stage's measure, closest first. */
export function closestPairs({ space: { items }, measure }: Stage, most: number): (Match & { other: Item })[] {
  const pairs = items.flatMap((other, at) =>
    matchesOf(other.vector, items.slice(at + 1)).map((match) => ({ ...match, other })),
  );
  const scores = pairs.map((pair) => pair[measure]);
  return rank(scores, measure === 'distance' ? 'lowest' : 'highest', most).map((place) => pairs[place.index]!);
}
