import { ORIGIN, type Point } from '../../base/vectors/vector.ts';
import { clamped } from './camera.ts';
import { type Caption, LINE_HEIGHT, type PlacedLabel } from './labels.ts';
import { lineOf } from './lettering.ts';
import { extentOf, floorCorners, onAxis, type PlotState } from './plot-state.ts';
import {
  arrowhead,
  type Box,
  boxAbout,
  heading,
  moved,
  overlap,
  pathOf,
  type Pixel,
  type Segment,
  type Size,
  span,
  within,
} from './screen.ts';

type Project = (point: Point) => Pixel;

export interface DrawnAxis {
  index: number;
  name: string;
  opacity: number;
  segment: Segment;
  way: Pixel;
  /** The side for its ticks' labels. */
  outward: Pixel;
  tape: string;
  line: string;
  head: string;
}

export function axesOf(state: PlotState, project: Project, fontSize: number): DrawnAxis[] {
  const origin = project(ORIGIN);
  return state.axes.flatMap(({ index, name, presence }) => {
    const [from, to] = extentOf(state, index).map((at) => project(onAxis(index, at))) as [Pixel, Pixel];
    // An axis that points at the eye has nothing to show.
    const opacity = presence * clamped(span(from, to) / fontSize - 1, 0, 1);
    if (opacity === 0) return [];
    const way = heading(from, to);
    // It runs on far enough for its arrowhead to clear a marker on its last tick.
    const tip = moved(to, way, fontSize * 2);
    const [across, down] = [-way[1], way[0]];
    const inward = (point: Point) => {
      const [x, y] = project(point);
      return (x - origin[0]) * across + (y - origin[1]) * down;
    };
    // Ticks go on the side away from the floor. In doubt they go below, or to the left of the upright.
    const floorSide =
      index < 2
        ? inward(onAxis(1 - index, 0.01)) + inward([0, 0, 1e-5])
        : inward([0.01, 0.01, 0]) + span(origin, project([0, 0, 0.005]));
    const outward: Pixel = floorSide > 0 ? [-across, -down] : [across, down];
    const line = pathOf([from, moved(tip, way, -fontSize * 0.4)]);
    const head = arrowhead(tip, way, fontSize * 0.7);
    const tape = index < 2 ? pathOf([from, to]) : '';
    return [{ index, name, opacity, segment: [from, tip] as const, way, outward, tape, line, head }];
  });
}

/** The ticks' grid lines on the floor, and their notches. Ticks that look alike share their paths. */
export function gridOf(state: PlotState, axes: DrawnAxis[], project: Project, fontSize: number) {
  const alike = Map.groupBy(state.ticks, ({ axis, presence }) => `${axis} ${presence}`);
  const lines = [...alike.values()].map((ticks) => {
    const { axis: index, presence } = ticks[0]!;
    const axis = axes.find((axis) => axis.index === index);
    const ends = index < 2 ? extentOf(state, 1 - index) : [];
    let [line, notch] = ['', ''];
    for (const { at } of ticks) {
      const root = project(onAxis(index, at));
      line += pathOf(ends.map((end) => project(index ? [end, at, 0] : [at, end, 0])));
      if (axis && at !== 0) notch += pathOf([root, moved(root, axis.outward, fontSize * 0.4)]);
    }
    return { axis: index, presence, line, notch };
  });
  return { floor: `${pathOf(floorCorners(state).map(project))}Z`, lines };
}

export function axisCaption({ index, name, opacity, segment, way }: DrawnAxis, fontSize: number): Caption {
  return {
    key: `axis ${index}`,
    role: `name axis-${index}`,
    at: moved(segment[1], way, -fontSize * 0.3),
    clearance: fontSize * 0.3,
    // Its colour says which axis it names.
    nearby: 1.5,
    toward: way,
    wordings: [16, 10, 6].map((most) => [lineOf(name, most)]),
    rank: 0,
    favoured: true,
    opacity,
  };
}

/** Where labels would touch, every second or third is kept, so that the scale still reads evenly. */
export function thinned<Tick extends { box: Box; at: number }>(ticks: Tick[], gap: number): Tick[] {
  const zero = ticks.findIndex((tick) => tick.at >= 0);
  for (let stride = 1; ; stride++) {
    const kept = ticks.filter((_, place) => (place - zero) % stride === 0);
    if (kept.every((tick, place) => place === 0 || !overlap(tick.box, kept[place - 1]!.box, gap))) return kept;
  }
}

export function tickLabels(
  state: PlotState,
  axes: DrawnAxis[],
  project: Project,
  page: Size & { fontSize: number; badges: Box[] },
): PlacedLabel[] {
  const { fontSize } = page;
  const labels: PlacedLabel[] = [];
  for (const { index, outward, opacity } of axes) {
    const ticks = state.ticks
      .filter((tick) => tick.axis === index && tick.presence > 0.3 && tick.label)
      .sort((a, b) => a.at - b.at)
      .map((tick) => {
        const { text, width } = lineOf(tick.label, 6);
        // Far enough out to clear a marker that stands on the tick.
        const out = Math.min((1.15 + width / 2) / Math.abs(outward[0]), 1.6 / Math.abs(outward[1]));
        const middle = moved(project(onAxis(index, tick.at)), outward, out * fontSize);
        return { ...tick, text, box: boxAbout(middle, width * fontSize, fontSize * LINE_HEIGHT * 0.85) };
      });
    // Ticks that stay are thinned apart from those that come or go, among which they slide.
    const sets = [true, false].map((stays) => ticks.filter((tick) => (tick.presence === 1) === stays));
    for (const { key, at, text, box, presence } of sets.flatMap((set) => thinned(set, fontSize * 0.3))) {
      // The axes share one zero.
      if (at === 0 && index !== axes[0]!.index) continue;
      if (!within(box, page) || page.badges.some((other) => overlap(box, other))) continue;
      if (labels.some((other) => overlap(box, other.box, fontSize * 0.2))) continue;
      const role = at === 0 ? 'tick' : `tick axis-${index}`;
      labels.push({ key: `tick ${key}`, role, lines: [text], box, align: 'middle', opacity: opacity * presence });
    }
  }
  return labels;
}
