import { type Translated, translated } from '../../base/format/phrase.ts';
import { ORIGIN, type Point, pointOf, scaled } from '../../base/vectors/vector.ts';
import type { Dots, Link, Marker, Plot } from '../../script/plot.ts';
import { fanned, isHolding } from './fan.ts';
import type { Pixel } from './screen.ts';

/** A plot at one instant, perhaps on its way to becoming another. */
export interface PlotState {
  axes: Present<{ index: number; name: string; from: number; to: number }>[];
  ticks: Present<{ axis: number; at: number; label: string }>[];
  markers: MarkerState[];
  links: Present<Translated<Link>>[];
  spheres: Present<{ radius: number }>[];
  triangles: Present<{ corners: Point[] }>[];
  cloud: Dots[];
  /** How strongly the lines from the origin are drawn. */
  twine: number;
}

/** `presence` runs from 0 to 1 as a part arrives, and back as it leaves. */
type Present<Part> = Part & { key: string; presence: number };

export type MarkerState = Present<Translated<Marker>> & {
  /** 1 as a rule, and 0 while other markers are in focus. */
  prominence: number;
  /** Where it is drawn from its true point, in marker radii. */
  fan: Pixel;
  /** 1 for a query that is drawn round the item that it matches exactly, and otherwise 0. */
  holding: number;
};

/** Parts that would share a key are told apart by their order. */
function keyed<Part>(parts: Part[], keyOf: (part: Part) => string | number): Present<Part>[] {
  const seen = new Map<string | number, number>();
  return parts.map((part) => {
    const key = keyOf(part);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return { ...part, key: `${seen.get(key)} ${key}`, presence: 1 };
  });
}

export function plotStateOf(plot: Plot): PlotState {
  const { axes, markers, links, sphere = 0, triangles = [], cloud = [], noTwine } = translated(plot);
  const focused = markers.some((marker) => marker.focus);
  const fans = fanned(markers);
  return {
    axes: keyed(
      // An axis reaches the sphere, even where the unit twine is longer than the highest count.
      axes.map(({ name, from, to }, index) => ({
        index,
        name,
        from: from < 0 ? Math.min(from, -sphere) : 0,
        to: Math.max(to, sphere),
      })),
      (axis) => axis.index,
    ),
    // A tick is known by its label, so that it slides when an axis stretches.
    ticks: keyed(
      axes.flatMap(({ ticks }, axis) => ticks.map((tick) => ({ ...tick, axis }))),
      (tick) => `${tick.axis} ${tick.label}`,
    ),
    markers: keyed(
      markers.map((marker, index) => ({
        ...marker,
        prominence: focused && !marker.focus ? 0 : 1,
        fan: fans[index]!,
        holding: Number(isHolding(marker, markers)),
      })),
      (marker) => marker.id,
    ),
    links: keyed(links, (link) => JSON.stringify([link.kind, link.from, link.to])),
    spheres: keyed(sphere ? [{ radius: sphere }] : [], () => 'unit'),
    triangles: keyed(
      triangles.map((ids) => ({ corners: ids.map((id) => markers.find((marker) => marker.id === id)!.point) })),
      ({ corners }) => `${corners}`,
    ),
    cloud,
    twine: noTwine ? 0 : 1,
  };
}

/** The same for two states that differ only in what their parts are called. */
export function withoutWords({ axes, markers, links, ...rest }: PlotState) {
  return {
    ...rest,
    axes: axes.map((axis) => ({ ...axis, name: '' })),
    markers: markers.map((marker) => ({ ...marker, label: '', detail: '' })),
    links: links.map((link) => ({ ...link, label: '' })),
  };
}

export function plotStateBetween(from: PlotState, to: PlotState, share: number): PlotState {
  if (share >= 1) return to;
  const mix = (a: number, b: number) => a + (b - a) * share;

  /** `absent` is the form from which a new part grows. A part that leaves fades where it is. */
  function blend<Part extends Present<object>>(
    before: Part[],
    after: Part[],
    between: (a: Part, b: Part) => Partial<Part>,
    absent: (part: Part) => Partial<Part> = () => ({}),
  ): Part[] {
    const leaving = new Map(before.map((part) => [part.key, part]));
    const staying = after.map((part) => {
      const old = leaving.get(part.key) ?? { ...part, ...absent(part), presence: 0 };
      leaving.delete(part.key);
      return { ...part, ...between(old, part), presence: mix(old.presence, part.presence) };
    });
    const fading = [...leaving.values()].map((part) => ({ ...part, presence: part.presence * (1 - 2 * share) }));
    return [...staying, ...fading.filter((part) => part.presence > 0)];
  }

  return {
    axes: blend(from.axes, to.axes, (a, b) => ({ from: mix(a.from, b.from), to: mix(a.to, b.to) })),
    ticks: blend(from.ticks, to.ticks, (a, b) => ({ at: mix(a.at, b.at) })),
    markers: blend(
      from.markers,
      to.markers,
      (a, b) => ({
        point: pointOf(a.point.map((value, axis) => mix(value, b.point[axis]!))),
        prominence: mix(a.prominence, b.prominence),
        holding: mix(a.holding, b.holding),
        fan: [mix(a.fan[0], b.fan[0]), mix(a.fan[1], b.fan[1])] as const,
      }),
      ({ kind, point }) => ({ point: kind === 'ghost' || kind === 'target' || kind === 'corner' ? point : ORIGIN }),
    ),
    links: blend(from.links, to.links, () => ({})),
    spheres: blend(from.spheres, to.spheres, (a, b) => ({ radius: mix(a.radius, b.radius) })),
    triangles: blend(from.triangles, to.triangles, () => ({})),
    cloud: to.cloud,
    twine: mix(from.twine, to.twine),
  };
}

export function onAxis(axis: number, at: number): Point {
  return pointOf([0, 1, 2].map((index) => (index === axis ? at : 0)));
}

/** From and to on an axis. The height of a flat plot is nothing. */
export function extentOf({ axes }: PlotState, index: number): [from: number, to: number] {
  const axis = axes.find((axis) => axis.index === index);
  return axis ? [axis.from * axis.presence, axis.to * axis.presence] : [0, 0];
}

export function floorCorners(state: PlotState): Point[] {
  const [left, right] = extentOf(state, 0);
  const [near, far] = extentOf(state, 1);
  return [
    [left, near, 0],
    [right, near, 0],
    [right, far, 0],
    [left, far, 0],
  ];
}

/** A part that comes or goes takes up its room gradually, so that the framing never jumps. */
export function claimed(point: Point, presence: number): Point {
  return pointOf(scaled(point, presence));
}
