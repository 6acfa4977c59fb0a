import { listed, quoted } from '../phrases.ts';
import type { Item } from '../rounds/space.ts';
import { ORIGIN, type Point } from '../vectors/vector.ts';
import { closePairs, ELBOW_ROOM, SAME_PLACE } from './crowding.ts';
import { FOOT, formatGap, formatLength, formatSides } from './lengths.ts';
import { type FloorPlan, type Form, onPlan } from './plan.ts';
import { crossesAisle, isInside } from './room.ts';

export interface Advice {
  kind: 'small-room' | 'ceiling' | 'reach' | 'off-floor' | 'aisle' | 'same-spot' | 'crowded' | 'step-back' | 'query';
  /** A tip needs no change to the plan. */
  level: 'warning' | 'tip';
  text: string;
  remedy: string;
}

/** Advice on one form of a plan. Each kind is said once, however many people it touches. */
export function adviceOn(plan: FloorPlan, form: Form, items: readonly Item[]): Advice[] {
  const { room, tape } = plan;
  const show = (metres: number) => formatLength(metres, room.units);
  if (tape.needs) {
    const text = `This floor is too small. The smallest plan needs ${formatSides(...tape.needs, room.units)}.`;
    const remedy = 'Move furniture, use a corridor, or plot it on a table with sticky notes.';
    return form === 'raw' ? [{ kind: 'small-room', level: 'warning', text, remedy }] : [];
  }

  const spots = plan[form];
  const label = (index: number) => items[spots[index]!.item - 1]!.label;
  const shrink = form === 'raw' ? 'Choose a smaller scale' : 'Shorten the unit twine';
  const advice: Advice[] = [];

  function flag(kind: Advice['kind'], test: (point: Point) => boolean, fault: string, remedy: string) {
    const who = spots.flatMap((spot, index) => (test(spot.point) ? label(index) : []));
    if (who.length > 0) advice.push({ kind, level: 'warning', text: `${listed(who, 5)}: ${fault}.`, remedy });
  }
  const highest = show(Math.max(0, ...spots.map((spot) => spot.point[2])));
  flag('ceiling', (point) => point[2] > room.ceiling, `up to ${highest} high, above the ceiling`, `${shrink}.`);
  flag(
    'reach',
    (point) => point[2] > room.reach + 1e-9 && point[2] <= room.ceiling,
    `held above the reach of ${show(room.reach)}`,
    `${shrink}, or tape the marker to a ruler.`,
  );
  flag(
    'off-floor',
    (point) => !isInside(room, onPlan(plan, point)),
    'off the clear floor',
    `${shrink}, or move the origin.`,
  );
  flag(
    'aisle',
    (point) => crossesAisle(room, onPlan(plan, ORIGIN), onPlan(plan, point)),
    'twine across the aisle',
    'Close the aisle for the lesson, or use sticky notes in place of twine.',
  );

  const pairs = closePairs(
    spots.map((spot) => spot.point),
    plan.axes.length < 3,
  ).filter((pair) => !pair.eased);
  const shared = pairs.filter((pair) => pair.gap < SAME_PLACE);
  const crowded = pairs.filter((pair) => pair.gap >= SAME_PLACE).sort((a, b) => a.gap - b.gap);
  const names = (some: typeof pairs) => {
    const shown = some.slice(0, 3).map(({ indices }) => indices.map(label).join(' and '));
    return shown.join('; ') + (some.length > 3 ? `; and ${some.length - 3} more` : '');
  };
  if (shared.length > 0) {
    advice.push({
      kind: 'same-spot',
      level: 'warning',
      text: `${names(shared)}: on one spot.`,
      remedy: 'Let one person hold both markers.',
    });
  }
  if (crowded[0]) {
    advice.push({
      kind: 'crowded',
      level: 'warning',
      text: `${names(crowded)}: under ${formatGap(room.units === 'metric' ? ELBOW_ROOM : 2 * FOOT, room.units)} apart, the closest only ${formatGap(crowded[0].gap, room.units)}.`,
      remedy: `Stand on opposite sides and hold the markers at arm’s length, or ${form === 'raw' ? 'choose a larger scale' : 'lengthen the unit twine'}.`,
    });
  }

  const lying = spots.flatMap((spot, index) => (spot.stepBack ? label(index) : []));
  if (lying.length > 0) {
    advice.push({
      kind: 'step-back',
      level: 'tip',
      text: `${listed(lying, 5)}: on the floor, close to a neighbour.`,
      remedy: 'Put the marker down and step back. The slip says so.',
    });
  }
  return advice;
}

export function adviceOnQueries(plan: FloorPlan, queries: readonly { text: string; point: Point }[]): Advice[] {
  const beyond = queries.filter(
    ({ point }) =>
      point[2] > Math.min(plan.room.reach, plan.room.ceiling) + 1e-9 || !isInside(plan.room, onPlan(plan, point)),
  );
  if (beyond.length === 0 || plan.tape.needs) return [];
  const text = `${listed(
    beyond.map((query) => quoted(query.text)),
    3,
  )}: off the floor or out of reach.`;
  return [
    { kind: 'query', level: 'warning', text, remedy: 'Ask a shorter query, or show this one on the projector only.' },
  ];
}
