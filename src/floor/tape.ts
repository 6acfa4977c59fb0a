import { type Point, pointOf, scaled } from '../vectors/vector.ts';
import { canLieDown, closePairs } from './crowding.ts';
import { INCH } from './lengths.ts';
import { aisleArea, fromCorner, headroom, type Place, type Room, SIDES } from './room.ts';
import { metresPerUnit, type Scale, scalesFor } from './scales.ts';

/** Where the axes are taped, and how they are marked. */
export interface Tape extends Scale {
  corner: number;
  /** From that corner to the origin, along x and along y. */
  inset: Place;
  /** Set when no plan fits: the floor that the smallest one needs. */
  needs?: Place;
}

type Interval = readonly [from: number, to: number];

const MARGIN = { comfortable: 0.4, holding: 0.3, lying: 0.1 };
/** Below this span, people cannot show where they stand. */
const SMALLEST_SPAN = 1.8;
const LARGEST_SPAN = 7.2;

/** The stretch of one axis that the points take up, origin and margins included. */
export function extent(points: readonly Point[], axis: number, margin: (point: Point) => number = () => 0): Interval {
  return [
    Math.min(0, ...points.map((point) => point[axis]! - margin(point))),
    Math.max(0, ...points.map((point) => point[axis]! + margin(point))),
  ];
}

const size = ([from, to]: Interval) => to - from;

/** The floor's sides as seen from a corner: first those beside the aisle, then all of it. */
function floorsFrom(room: Room, corner: number): { sides: [Interval, Interval]; overAisle: boolean }[] {
  const [x, y] = corner % 2 ? [room.depth, room.width] : [room.width, room.depth];
  const whole: [Interval, Interval] = [
    [0, x],
    [0, y],
  ];
  const aisle = aisleArea(room);
  if (!aisle) return [{ sides: whole, overAisle: false }];
  const across = (Number(room.aisle?.runs === 'side-to-side') + corner) % 2;
  // Turning back by the opposite corner, in a room with the turned sides, undoes `fromCorner`.
  const edges = [aisle.from, aisle.to].map(
    (place) => fromCorner({ ...room, width: x, depth: y }, (4 - corner) % 4, place)[across]!,
  );
  const far = whole[across]![1];
  const beside: Interval[] = [
    [0, Math.min(far, ...edges)],
    [Math.max(0, ...edges), far],
  ];
  return [
    ...beside.map((side) => ({ sides: whole.with(across, side) as [Interval, Interval], overAisle: false })),
    { sides: whole, overAisle: true },
  ];
}

/** Centres the points, on a tile line or a round length where that still leaves their margins. */
function centre(room: Room, side: Interval, bare: Interval, needed: Interval): number {
  const [least, most] = [side[0] - needed[0], side[1] - needed[1]];
  const middle = Math.max(least, Math.min(most, (side[0] + side[1] - bare[0] - bare[1]) / 2));
  const grains = [room.tile ?? [], room.units === 'metric' ? [0.1, 0.05, 0.01] : [6 * INCH, INCH]].flat();
  const rounded = grains.flatMap((grain) =>
    [Math.round, Math.floor, Math.ceil].map((round) => round(Number((middle / grain).toFixed(6))) * grain),
  );
  return Number((rounded.find((at) => at >= least - 1e-9 && at <= most + 1e-9) ?? middle).toFixed(6));
}

function compare(a: readonly number[], b: readonly number[]): number {
  return a.map((value, at) => value - b[at]!).find((gap) => gap !== 0) ?? 0;
}

/** Chooses scale, corner and origin. A later round keeps the tape of an `earlier` one as far as it can. */
export function layTape(room: Room, coordinates: readonly Point[], flat: boolean, earlier?: Tape): Tape {
  const whole = coordinates.every((point) => point.every(Number.isInteger));
  const spans = [0, 1, 2].map((axis) => size(extent(coordinates, axis)));
  const span = Math.max(...spans) || 1;
  const negative = coordinates.some((point) => point[0] < 0 || point[1] < 0);
  const fixedInset = negative ? undefined : (earlier?.inset ?? room.inset);
  const facing = SIDES.indexOf(room.audience);
  const corners = [earlier?.corner ?? room.corner ?? [facing, (facing + 1) % 4]].flat();
  const overridden = whole && room.scale !== null;

  const tried = scalesFor(room, span, whole, earlier?.pitch).flatMap((scale) => {
    const factor = metresPerUnit(scale);
    const points = coordinates.map((point) => pointOf(scaled(point, factor)));
    const crowded = closePairs(points, flat).filter((pair) => !pair.eased).length;
    const bare = [0, 1].map((axis) => extent(points, axis));
    const needed = [0, 1].map((axis) =>
      extent(points, axis, (point) => (canLieDown(point, flat) ? MARGIN.lying : MARGIN.holding)),
    );
    const tooHigh = spans[2]! * factor > headroom(room) + 1e-9;
    // What falls short of the smallest useful floor only because of reach is the exercise's fault, not the room's.
    // Nor is a room that held an earlier round too small for a later one.
    const tooSmall =
      !overridden &&
      !earlier &&
      span * factor < Math.min(SMALLEST_SPAN, whole ? span * 0.3 : Infinity) - 1e-9 &&
      spans[2]! * factor * 1.5 <= headroom(room);

    return corners.flatMap((corner, turned) =>
      floorsFrom(room, corner).map(({ sides, overAisle }) => {
        const along = (axis: 0 | 1) => fixedInset?.[axis] ?? centre(room, sides[axis], bare[axis]!, needed[axis]!);
        const inset: Place = [along(0), along(1)];
        const slack = (intervals: Interval[]) =>
          Math.min(
            ...intervals.flatMap(([from, to], axis) => [
              fixedInset ? Infinity : inset[axis]! + from - sides[axis]![0],
              sides[axis]![1] - inset[axis]! - to,
            ]),
          );
        const beyondAisle = sides.some(([from], axis) => inset[axis]! < from);
        const fits = slack(needed) > -1e-6 && !beyondAisle;
        const cramped =
          sides.some((side, axis) => size(side) - size(bare[axis]!) < 2 * MARGIN.comfortable - 1e-9) ||
          (fixedInset && slack(bare) < MARGIN.holding);
        const retaped = earlier !== undefined && earlier.pitch !== scale.pitch;
        const sprawls = span * factor > LARGEST_SPAN + 1e-9;
        const faults = [tooHigh, tooSmall, !fits].map(Number);
        const comforts = [retaped, sprawls, crowded, overAisle, cramped, scale.fuss].map((value) => Number(value ?? 0));
        const cost = fits ? [...faults, ...comforts, -factor, turned] : [...faults, factor, -slack(needed)];
        return { tape: { ...scale, corner, inset }, fits, needed, cost };
      }),
    );
  });

  const best = tried.reduce((a, b) => (compare(b.cost, a.cost) < 0 ? b : a));
  if (best.fits || overridden || (fixedInset && !earlier)) return best.tape;
  const roundUp = (interval: Interval) => Math.ceil(size(interval) * 10 - 1e-6) / 10;
  return { ...best.tape, needs: [roundUp(best.needed[0]!), roundUp(best.needed[1]!)] };
}
