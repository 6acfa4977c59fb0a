import { range } from 'd3';
import { formatLength } from '../../base/format/lengths.ts';
import { message } from '../../base/format/phrase.ts';
import { ORIGIN } from '../../base/vectors/vector.ts';
import { type FloorPlan, onPlan } from '../../engine/floor/plan.ts';
import { SIDES } from '../../model/room/limits.ts';
import { fromCorner, type Place } from '../../model/room/room.ts';
import { textWidth } from './lettering.ts';
import { heading, moved, pathOf, type Pixel, span } from './screen.ts';

/** Lettering outside the room, which runs along its wall. */
export interface WallText {
  text: string;
  at: Pixel;
  upright: boolean;
  role: 'length' | 'side';
}

const OUTWARD: Pixel[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** In ems: the band outside a wall that holds its dimension line, and the audience's beyond that. */
export const BAND = { dimension: 2.3, audience: 1.9 };

/** What stands outside the room: its sides, the origin's offsets from the two nearest walls, and the audience. */
export function wallsOf(plan: FloorPlan, pixel: (place: Place) => Pixel, fontSize: number, small: boolean) {
  const { room, tape } = plan;
  const corner = (index: number) => pixel(fromCorner(room, index % 4, [0, 0]));
  const origin = pixel(onPlan(plan, ORIGIN));
  const texts: WallText[] = [];
  const [rules, guides, seats]: [string[], string[], Pixel[]] = [[], [], []];

  SIDES.forEach((name, side) => {
    const outward = OUTWARD[side]!;
    // The origin's corner begins one wall and ends another.
    const axis = [tape.corner, (tape.corner + 3) % 4].indexOf(side);
    const [start, end] = axis === 1 ? [corner(side + 1), corner(side)] : [corner(side), corner(side + 1)];
    const [way, whole] = [heading(start, end), span(start, end)];
    const at = (along: number, out: number) => moved(moved(start, way, along), outward, out * fontSize);
    const write = (text: string, role: WallText['role'], along: number, out = 1.5) =>
      void texts.push({ text, role, at: at(along, out), upright: side % 2 === 1 });

    if (name === room.audience) {
      const out = (small ? 0 : BAND.dimension) + BAND.audience * 0.55;
      write(`${message('map.audience')}`, 'side', whole / 2, out);
      const distances = range(3.3 * fontSize, whole / 2 - 0.4 * fontSize, 1.3 * fontSize);
      seats.push(...distances.flatMap((far) => [at(whole / 2 - far, out), at(whole / 2 + far, out)]));
    }
    if (small) return;

    const metres = side % 2 ? room.depth : room.width;
    const measured = axis < 0 ? metres : tape.inset[axis]!;
    const reach = (whole * measured) / metres;
    const length = `${formatLength(measured, room)}`;
    const title = `${message('map.wall', { side: name })}`;
    rules.push(pathOf([at(0, 0.7), at(reach, 0.7)]), ...[0, reach].map((end) => pathOf([at(end, 0.3), at(end, 1.05)])));
    if (axis < 0) return write(`${title} · ${length}`, 'length', whole / 2);

    write(length, 'length', reach / 2);
    guides.push(pathOf([origin, at(reach, 0)]));
    const taken = reach / 2 + ((textWidth(length) + textWidth(title)) / 2 + 1) * fontSize;
    if (taken < whole - fontSize) write(title, 'side', Math.max(whole / 2, taken));
  });
  return { texts, rules: rules.join(''), guides: guides.join(''), seats };
}
