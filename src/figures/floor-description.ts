import { formatLength, formatSides } from '../floor/lengths.ts';
import { type FloorPlan, type Form, spotOf } from '../floor/plan.ts';
import { SIDES } from '../floor/room.ts';
import { listed } from '../phrases.ts';
import type { Item } from '../rounds/space.ts';
import type { Mapped } from './floor-map.ts';

/** Where the origin is, in words that someone with a tape measure can follow. */
export function originText({ room, tape }: FloorPlan): string {
  const walls = [(tape.corner + 3) % 4, tape.corner];
  return listed(
    walls.map((side, axis) => `${formatLength(tape.inset[axis]!, room.units)} from the ${SIDES[side]} edge`),
  );
}

/** The map in words, for a screen reader. */
export function floorMapText({ plan, items, forms, focus, small }: Mapped): { summary: string; spots: string[] } {
  const { room, tape, axes } = plan;
  const show = (metres: number) => formatLength(metres, room.units);
  const where = (item: Item, form: Form) => {
    const point = spotOf(plan, form, item.number)?.point;
    const parts = point && axes.map(({ name }, axis) => `${show(point[axis]!)} ${axis < 2 ? `along ${name}` : 'up'}`);
    return (forms.length > 1 ? `${form} round, ` : '') + (parts?.join(', ') ?? 'no spot');
  };
  return {
    summary:
      `Plan of a floor of ${formatSides(room.width, room.depth, room.units)}, with the audience at the ${room.audience}. ` +
      `The origin is ${originText(plan)}, and the tape has a mark every ${show(tape.pitch)}.`,
    spots: items
      .filter((item) => !small || item.number === focus)
      .map((item) => `${item.label}: ${forms.map((form) => where(item, form)).join('; ')}.`),
  };
}
