import { length, type Point, pointOf, scaled, sum, unit, type Vector } from '../../base/vectors/vector.ts';
import { isSolid, separate, spotKey } from './fan.ts';
import { type Caption, FEW } from './labels.ts';
import { lineOf } from './lettering.ts';
import type { MarkerState, PlotState } from './plot-state.ts';
import type { Projection } from './projection.ts';
import { arrowhead, heading, moved, pathOf, type Pixel, type Segment, type Size, span } from './screen.ts';

/** In ems. */
const RADII = { item: 0.92, ghost: 0.92, query: 0.92, target: 1.3, direction: 0.45, corner: 0 };

/** A badge grows to hold a second figure, because the figures may not shrink. */
export function growthOf({ number = 0, holding = 0 }: { number?: number; holding?: number }): number {
  return (number > 99 ? 1.45 : number > 9 ? 1.12 : 1) + 1.25 * holding;
}

/** A marker as it is drawn. */
export interface Pin extends MarkerState {
  /** Where the badge is, which is off the true point only when it would hide another. */
  at: Pixel;
  spot: Pixel;
  foot: Pixel;
  radius: number;
  opacity: number;
}

/** Furthest first, with targets behind all and markers in focus in front. */
export function pinsOf(state: PlotState, { project, nearness }: Projection, size: Size, fontSize: number): Pin[] {
  const radiusOf = (marker: MarkerState) => fontSize * RADII[marker.kind] * growthOf(marker);
  const discs = state.markers.map((marker) => {
    const spot = project(marker.point);
    const [x, y] = moved(spot, marker.fan, radiusOf(marker));
    return { marker, spot, x, y, radius: radiusOf(marker) * marker.presence };
  });
  separate(
    discs.filter(({ marker }) => isSolid(marker) && marker.holding === 0),
    size,
  );
  const layer = ({ kind, focus, holding }: Pin) => (kind === 'target' || holding > 0 ? 0 : focus ? 2 : 1);
  // Badges do not overlap, so a crowd is spared the cost of changing their order as it moves.
  const depth = ({ point }: Pin) => (discs.length > FEW ? 0 : nearness(point));
  return discs
    .map(({ marker, spot, x, y }): Pin => {
      return {
        ...marker,
        at: [x, y],
        spot,
        foot: project([marker.point[0], marker.point[1], 0]),
        radius: radiusOf(marker),
        opacity: marker.presence * (0.3 + 0.7 * marker.prominence),
      };
    })
    .sort((a, b) => layer(a) - layer(b) || depth(a) - depth(b));
}

/** For each spot that several items share, the loop that holds their badges. */
export function sharedSpotsOf(pins: readonly Pin[]) {
  const sharing = pins.filter(({ fan }) => Math.hypot(...fan) > 0.9);
  return [...Map.groupBy(sharing, spotKey)].map(([key, all]) => ({
    key,
    loop: `${pathOf([all[0]!.spot, ...all.map(({ at }) => at)])}Z`,
    width: all[0]!.radius * 2.7,
  }));
}

/** Each triangle, with the little square that marks its right angle. */
export function trianglesOf({ triangles }: PlotState, project: Projection['project']) {
  return triangles.flatMap(({ key, presence, corners }, at) => {
    const [from, bend, to] = corners as [Point, Point, Point];
    const sides = [from, to].map((end) => sum([end, scaled(bend, -1)], 3));
    if (sides.some((side) => length(side) < 1e-9)) return [];
    const [one, other] = sides.map((side) => scaled(unit(side)!, Math.min(...sides.map(length)) / 5)) as [
      Vector,
      Vector,
    ];
    const square = [[one], [one, other], [other]].map((steps) => project(pointOf(sum([bend, ...steps], 3))));
    return { key, presence, upright: at > 0, face: `${pathOf(corners.map(project))}Z`, square: pathOf(square) };
  });
}

export function pinCaption(pin: Pin, origin: Pixel, most: number): Caption {
  const name = lineOf(pin.label, most);
  const favoured = pin.focus || pin.kind === 'query' || pin.kind === 'direction' || pin.kind === 'target';
  return {
    key: `marker ${pin.key}`,
    role: pin.prominence < 0.5 ? 'receded' : pin.kind,
    at: pin.at,
    clearance: pin.radius,
    nearby: 0,
    toward: heading(origin, pin.at),
    wordings: [pin.detail ? [name, lineOf(pin.detail, most + 2)] : [name], [name], [lineOf(pin.label, most * 0.6)]],
    rank: pin.focus ? 1 : favoured ? 2 : 3,
    favoured,
    opacity: pin.presence,
  };
}

export function linksOf(state: PlotState, pins: Pin[], fontSize: number, most: number) {
  return state.links.flatMap(({ key, kind, label, presence, ...ends }) => {
    const [from, to] = [ends.from, ends.to].map((id) => pins.find((pin) => pin.id === id));
    if (!from || !to) return [];
    const opacity = Math.min(presence, from.presence, to.presence);
    const segment: Segment = [from.at, to.at];
    const way = heading(from.at, to.at);
    const length = span(from.at, to.at);
    const tip = moved(to.at, way, -to.radius - fontSize * 0.1);
    const arrow = kind === 'step' && length > from.radius + to.radius + fontSize * 0.6;
    const caption: Caption = {
      key: `link ${key}`,
      role: kind,
      at: moved(from.at, way, length / 2),
      clearance: fontSize * 0.1,
      nearby: 0,
      toward: way[0] > 0 ? [way[1], -way[0]] : [-way[1], way[0]],
      wordings: [[lineOf(label ?? '', most)]],
      rank: 3,
      favoured: true,
      opacity,
    };
    const line = pathOf([from.at, arrow ? moved(tip, way, -fontSize * 0.6) : to.at]);
    return [{ key, kind, opacity, segment, caption, line, head: arrow ? arrowhead(tip, way, fontSize) : '' }];
  });
}
