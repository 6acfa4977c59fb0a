import { range } from 'd3';

import { message } from '../../base/format/phrase.ts';
import { ORIGIN, type Point } from '../../base/vectors/vector.ts';
import { markValue, tapedAxes } from '../../engine/floor/marks.ts';
import { type FloorPlan, type Form, onPlan } from '../../engine/floor/plan.ts';
import { SIDES } from '../../model/room/limits.ts';
import { aisleArea, type Place } from '../../model/room/room.ts';
import { thinned } from './axes.ts';
import { clamped } from './camera.ts';
import { separate } from './fan.ts';
import type { Mapped } from './floor-description.ts';
import { BAND, wallsOf } from './floor-walls.ts';
import { type Caption, FEW, type PlacedLabel, placeLabels } from './labels.ts';
import { lineOf, textWidth } from './lettering.ts';
import {
  arrowhead,
  boxAbout,
  heading,
  moved,
  overlap,
  pathOf,
  type Pixel,
  type Segment,
  type Size,
  span,
} from './screen.ts';

type ToPixel = (place: Place) => Pixel;

/** In ems. */
const LEGEND = 2;
/** In ems: enough for a number to clear a marker that stands on its mark. */
const CLEAR = 1.05;

/** Fits the room in the figure, with its front at the bottom, and with it any spots that lie beyond its walls. */
function frameOf({ plan, forms, small }: Mapped, size: Size, fontSize: number) {
  const { room } = plan;
  const places = (small ? [] : forms).flatMap((form) => plan[form].map((spot) => onPlan(plan, spot.point)));
  const [[west, east], [south, north]] = [room.width, room.depth].map((side, axis) => {
    const all = places.map((place) => place[axis]!);
    return [Math.min(0, ...all), Math.max(side, ...all)];
  }) as [[number, number], [number, number]];
  const [below, right, above, left] = SIDES.map(
    (side) => fontSize * ((small ? 0.5 : BAND.dimension) + (side === room.audience ? BAND.audience : 0)),
  ) as [number, number, number, number];
  const legend = forms.length > 1 && !small ? LEGEND * fontSize : 0;
  const [across, down] = [size.width - left - right, size.height - above - below - legend];
  const scale = Math.max(0.01, Math.min(across / (east - west), down / (north - south)));
  const x = left + (across - (east + west) * scale) / 2;
  const y = above + (down + (north + south) * scale) / 2;
  const pixel: ToPixel = (place) => [x + place[0] * scale, y - place[1] * scale];
  return {
    scale,
    pixel,
    legendAt: legend ? ([size.width / 2, y - south * scale + below + legend * 0.6] as Pixel) : undefined,
  };
}

function rectangle(pixel: ToPixel, from: Place, to: Place): string {
  return `${pathOf([from, [to[0], from[1]] as Place, to, [from[0], to[1]] as Place].map(pixel))}Z`;
}

/** Tiles are counted from the origin's corner, as the tape is. Those too fine to draw are left out. */
function tilesOf({ room, tape }: FloorPlan, pixel: ToPixel, scale: number): string {
  const { tile, width, depth } = room;
  if (!tile || tile * scale < 4) return '';
  const joints = (side: number, fromFar: boolean) =>
    range(tile, side - 1e-6, tile).map((along) => (fromFar ? side - along : along));
  return [
    ...joints(width, tape.corner === 1 || tape.corner === 2).map((x) => [pixel([x, 0]), pixel([x, depth])]),
    ...joints(depth, tape.corner >= 2).map((y) => [pixel([0, y]), pixel([width, y])]),
  ]
    .map(pathOf)
    .join('');
}

function tapesOf(plan: FloorPlan, place: (point: Point) => Pixel, scale: number, fontSize: number) {
  const { tape } = plan;
  const along = (axis: number, mark: number) => place(axis ? [0, mark * tape.pitch, 0] : [mark * tape.pitch, 0, 0]);
  return tapedAxes(plan)
    .slice(0, 2)
    .map(({ name, from, to }, index) => {
      const outward = heading(along(1 - index, 1), along(1 - index, 0));
      const marks = range(from, to + 1).map((mark) => ({ mark, at: along(index, mark) }));
      const notches = marks.map(({ at }) => pathOf([-0.3, 0.3].map((by) => moved(at, outward, by * fontSize))));
      // Numbers that a wall would strike through go on the tape's other side.
      const toWall = (tape.inset[1 - index]! * scale) / fontSize;
      const side = toWall < CLEAR + 1.4 ? -1 : 1;
      const numbers = marks.map(({ mark, at }) => {
        const text = `${markValue(tape, mark)}`;
        const width = textWidth(text);
        const depth = Math.abs(outward[0]) > 0.5 ? width : 0.9;
        const out = side * (CLEAR + depth / 2);
        return { at: mark, text, box: boxAbout(moved(at, outward, out * fontSize), width * fontSize, fontSize) };
      });
      const segment: Segment = [along(index, from), along(index, to)];
      return { index, name, segment, notches: notches.join(''), numbers: thinned(numbers, fontSize * 0.3) };
    });
}

/** In a crowd, a second set of numbered markers would bury the first. */
const isDotted = ({ plan, forms }: Mapped, form: Form) => form === 'unit' && forms.length > 1 && plan.raw.length > FEW;

function pinsOf(mapped: Mapped, place: (point: Point) => Pixel, size: Size, fontSize: number) {
  const { plan, forms, focus, small } = mapped;
  const shown = forms.flatMap((form) =>
    plan[form]
      .filter(({ item }) => item === focus || !(small || isDotted(mapped, form)))
      .map((spot) => ({ ...spot, form })),
  );
  // Markers shrink where they would otherwise push one another far from their spots.
  const elbowRoom = span(place(ORIGIN), place([plan.tape.pitch, 0, 0])) / Math.sqrt(shown.length + 1);
  const radius = small ? fontSize : clamped(1.5 * elbowRoom, 0.68 * fontSize, 0.9 * fontSize);
  const discs = shown.map(({ point }) => ({ x: place(point)[0], y: place(point)[1], radius }));
  separate(discs, size);
  return shown.map(({ item, form, point }, index) => ({
    key: `${form} ${item}`,
    item,
    radius,
    spot: place(point),
    /** Off its spot only where markers would hide one another. */
    at: [discs[index]!.x, discs[index]!.y] as Pixel,
    hollow: forms.length > 1 && form === 'unit',
    faded: focus !== undefined && item !== focus,
  }));
}

type Pin = ReturnType<typeof pinsOf>[number];

function movesOf(pins: readonly Pin[], fontSize: number) {
  return pins.flatMap((after) => {
    const before = after.hollow && pins.find((pin) => pin.item === after.item && !pin.hollow);
    const clear = after.radius * 1.15;
    if (!before || span(before.at, after.at) < 2 * clear + fontSize * 0.45) return [];
    const way = heading(before.at, after.at);
    const tip = moved(after.at, way, -clear);
    const segment: Segment = [moved(before.at, way, clear), moved(tip, way, -fontSize * 0.4)];
    return { item: after.item, segment, head: arrowhead(tip, way, fontSize * 0.6), faded: after.faded };
  });
}

function caption(key: string, role: string, text: string, at: Pixel, toward: Pixel, clearance: number): Caption {
  const wordings = [16, 10, 6].map((most) => [lineOf(text, most)]);
  const favoured = role.startsWith('name');
  return { key, role, at, toward, clearance, wordings, favoured, nearby: +favoured, rank: +!favoured, opacity: 1 };
}

/** The taped part of the floor alone, which in a large room would otherwise be too small to read. */
function closeUp(plan: FloorPlan): FloorPlan {
  const { room, tape, axes } = plan;
  const [x, y] = [axes[0]!, axes[1]!].map(({ from, to }) => (to - from) * tape.pitch) as [number, number];
  const margin = 0.14 * Math.max(x, y);
  const [width, depth] = (tape.corner % 2 ? [y, x] : [x, y]).map((side) => side + 2 * margin) as [number, number];
  const inset: Place = [margin - axes[0]!.from * tape.pitch, margin - axes[1]!.from * tape.pitch];
  return { ...plan, room: { ...room, width, depth, tile: null, aisle: null }, tape: { ...tape, inset } };
}

/** The room from above, in pixels. */
export function floorMapOf(given: Mapped, size: Size, fontSize: number) {
  const mapped = given.small ? { ...given, plan: closeUp(given.plan) } : given;
  const { plan, items, small } = mapped;
  const { scale, pixel, legendAt } = frameOf(mapped, size, fontSize);
  const place = (point: Point) => pixel(onPlan(plan, point));
  const origin = place(ORIGIN);
  const walls = wallsOf(plan, pixel, fontSize, small);
  const tapes = tapesOf(plan, place, scale, fontSize);
  const pins = pinsOf(mapped, place, size, fontSize);
  const moves = movesOf(pins, fontSize);
  const aisle = aisleArea(plan.room);

  const badges = pins.map((pin) => boxAbout(pin.at, 2 * pin.radius));
  const taken = [
    ...walls.seats.map((seat) => boxAbout(seat, fontSize)),
    ...walls.texts.map(({ text, at, upright }) => {
      const long = textWidth(text) * fontSize;
      return upright ? boxAbout(at, fontSize, long) : boxAbout(at, long, fontSize);
    }),
    ...(legendAt ? [boxAbout(legendAt, size.width, fontSize * 1.4)] : []),
  ];
  const numbers: PlacedLabel[] = [];
  for (const { index, numbers: all } of small ? [] : tapes) {
    for (const { at, text, box } of all) {
      if (at === 0 || [...badges, ...taken].some((other) => overlap(box, other))) continue;
      taken.push(box);
      numbers.push({
        key: `${index} ${at}`,
        role: `tick axis-${index}`,
        lines: [text],
        box,
        align: 'middle',
        opacity: 1,
      });
    }
  }

  const inward = heading(origin, place([1, 1, 0]));
  const named = small ? [] : pins.filter((pin) => !pin.hollow && items[pin.item - 1]!.kind !== 'document');
  const captions = [
    ...tapes.map(({ index, name, segment }) =>
      caption(
        `axis ${index}`,
        `name axis-${index}`,
        small ? lineOf(`${name}`, 6).text : `${name}`,
        segment[1],
        heading(...segment),
        fontSize * (small ? 0.4 : 0.9),
      ),
    ),
    ...(small
      ? []
      : [caption('origin', 'tick', `${message('sign.origin')}`, origin, [-inward[0], -inward[1]], fontSize * 0.4)]),
    ...(aisle && !small
      ? [
          caption(
            'aisle',
            'tick',
            'aisle',
            pixel([(aisle.from[0] + aisle.to[0]) / 2, (aisle.from[1] + aisle.to[1]) / 2]),
            [0, 1],
            0,
          ),
        ]
      : []),
    ...named.map(({ key, item, at, radius, faded }) =>
      caption(key, faded ? 'receded' : 'item', `${items[item - 1]!.label}`, at, heading(origin, at), radius),
    ),
  ];
  const twines = pins
    .filter((pin) => pin.item === mapped.focus && !pin.hollow)
    .map((pin): Segment => [origin, pin.spot]);
  const { width, depth } = plan.room;
  const corners = (
    [
      [0, 0],
      [width, 0],
      [width, depth],
      [0, depth],
    ] as const
  ).map(pixel);
  const lines = [
    ...(small ? [] : corners).map((corner, index): Segment => [corner, corners[(index + 1) % 4]!]),
    ...[...tapes, ...tapes, ...moves].map(({ segment }) => segment),
    ...twines,
  ];
  const page = { ...size, fontSize, badges, ticks: [boxAbout(origin, fontSize * 0.6), ...taken], lines };

  return {
    floor: `${pathOf(corners)}Z`,
    tiles: tilesOf(plan, pixel, scale),
    aisle: aisle && rectangle(pixel, aisle.from, [Math.min(width, aisle.to[0]), Math.min(depth, aisle.to[1])]),
    walls,
    origin,
    tapes,
    twines: twines.map(pathOf).join(''),
    moves,
    pins,
    dots: !small && isDotted(mapped, 'unit') ? plan.unit.map((spot) => place(spot.point)) : [],
    labels: [...numbers, ...placeLabels(captions, page, new Map(), false).labels],
    legendAt,
  };
}
