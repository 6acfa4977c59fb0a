import { formatLength, formatSides, heightText } from '../../base/format/lengths.ts';
import { BETWEEN_NUMBERS, joined, listed, SEMICOLON } from '../../base/format/lists.ts';
import { message, type Text, translated } from '../../base/format/phrase.ts';
import { type FloorPlan, type Form, spotOf } from '../../engine/floor/plan.ts';
import type { Item } from '../../engine/space.ts';
import { SIDES } from '../../model/room/limits.ts';

export interface Mapped {
  plan: FloorPlan;
  items: readonly Item[];
  forms: readonly Form[];
  focus?: number;
  /** Leaves out the walls, and everybody but the item in focus. */
  small: boolean;
}

/** The side that is this many quarter turns anticlockwise from the front. */
export const sideName = (turns: number) => message('map.side', { side: SIDES[turns % 4]! });

/** Where the origin is, in words that someone with a tape measure can follow. */
export function originText({ room, tape }: FloorPlan): Text {
  const walls = [tape.corner + 3, tape.corner];
  return listed(
    walls.map((side, axis) =>
      message('map.from-edge', { length: formatLength(tape.inset[axis], room), side: sideName(side) }),
    ),
  );
}

/** The map in words, for a screen reader. */
export function floorMapText({ plan, items, forms, focus, small }: Mapped): { summary: string; spots: string[] } {
  const { room, tape, axes } = plan;
  function where(item: Item, form: Form): Text {
    const point = spotOf(plan, form, item.number)?.point;
    const parts =
      point &&
      axes.map(({ name }, axis) =>
        axis < 2 ? message('map.along', { length: formatLength(point[axis], room), name }) : heightText(point[2], room),
      );
    const spot = parts ? joined(parts, BETWEEN_NUMBERS) : message('map.no-spot');
    return forms.length > 1 ? message('map.in-round', { form, spot }) : spot;
  }
  const values = {
    sides: formatSides(room),
    side: sideName(SIDES.indexOf(room.audience)),
    origin: originText(plan),
    pitch: formatLength(tape.pitch, room),
  };
  return translated({
    summary: message('map.summary', values),
    spots: items
      .filter((item) => !small || item.number === focus)
      .map((item) =>
        message('map.spot', {
          label: item.label,
          spots: joined(
            forms.map((form) => where(item, form)),
            SEMICOLON,
          ),
        }),
      ),
  });
}
