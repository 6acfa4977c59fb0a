import { floorGap } from '../floor/crowding.ts';
import type { Item } from '../rounds/space.ts';
import type { Lesson } from './lesson.ts';
import { spotIn } from './positions.ts';

/** A marker up to this height can be held from a chair. */
const SEATED_REACH = 1.2;

/** The cast's numbers, easiest first: low in every stage, and then the farthest from its neighbours. */
export function easiestFirst({ stages, cast }: Lesson): number[] {
  function difficulty(item: Item): number {
    let [height, clearance] = [0, 2];
    for (const stage of stages.filter((stage) => stage.walked)) {
      const spot = spotIn(stage, item);
      if (!spot) continue;
      const others = stage.plan[stage.form].filter((other) => other !== spot);
      height = Math.max(height, spot.point[2]);
      clearance = Math.min(clearance, ...others.map((other) => floorGap(spot.point, other.point)));
    }
    return (height > SEATED_REACH ? 10 : 0) + height / 4 - clearance;
  }
  return cast
    .map((item) => ({ number: item.number, difficulty: difficulty(item) }))
    .sort((a, b) => a.difficulty - b.difficulty)
    .map((item) => item.number);
}
