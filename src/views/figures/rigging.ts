import { ORIGIN } from '../../base/vectors/vector.ts';
import { identity } from './identity.ts';
import type { Pin } from './pins.ts';
import type { Projection } from './projection.ts';
import { arrowhead, heading, moved, pathOf, type Pixel, rounded, span } from './screen.ts';

/** What ties pins of one look to the floor. A part that they lack is an empty path. */
export interface Rigging extends Pick<Pin, 'kind' | 'focus' | 'opacity'> {
  colour?: string;
  twine: string;
  head: string;
  drop: string;
  foot: string;
}

/** A ring that lies on the floor, of one size on the screen however large the room. */
function ringAbout({ foot, point: [x, y] }: Pin, project: Projection['project'], size: number): string {
  const [along, away] = [project([x + 0.01, y, 0]), project([x, y + 0.01, 0])].map((to): Pixel => [
    to[0] - foot[0],
    to[1] - foot[1],
  ]) as [Pixel, Pixel];
  const radius = size / Math.hypot(...along, ...away);
  const by = (u: number, v: number) =>
    `${rounded((along[0] * u + away[0] * v) * radius)},${rounded((along[1] * u + away[1] * v) * radius)}`;
  // Each half is one curve, which is within 2% of the circle.
  const start = pathOf([moved(foot, along, radius)]);
  return `${start}c${by(0, 4 / 3)} ${by(-2, 4 / 3)} ${by(-2, 0)}s${by(2, -4 / 3)} ${by(2, 0)}Z`;
}

/** Pins that look alike share their paths, since a browser spends more on each element than on what it draws. */
export function riggingOf(pins: readonly Pin[], { project }: Projection, fontSize: number): Rigging[] {
  const origin = project(ORIGIN);
  const looks = new Map<string, Rigging>();
  for (const pin of pins) {
    const { kind, focus, opacity, spot, foot } = pin;
    const colour = pin.number ? identity(pin.number).colour : undefined;
    const look = `${kind} ${colour} ${focus} ${opacity}`;
    if (!looks.has(look)) looks.set(look, { kind, focus, opacity, colour, twine: '', head: '', drop: '', foot: '' });
    const paths = looks.get(look)!;
    const way = heading(origin, spot);
    const pointing = kind === 'direction';
    if (kind !== 'target') paths.twine += pathOf([origin, moved(spot, way, pointing ? -fontSize * 0.6 : 0)]);
    if (pointing) paths.head += arrowhead(spot, way, fontSize * 1.15);
    else if (span(spot, foot) > 1) {
      paths.drop += pathOf([foot, spot]);
      paths.foot += ringAbout(pin, project, fontSize * 0.48);
    }
  }
  return [...looks].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, paths]) => paths);
}

/** For badges that have been nudged off their true points: a line back to each point, and a dot on it. */
export function stemsOf(pins: readonly Pin[]) {
  const nudged = pins.filter(({ spot, at, radius, fan }) => span(spot, at) > radius * (0.8 + span([0, 0], fan)));
  return [...Map.groupBy(nudged, (pin) => pin.opacity)].map(([opacity, alike]) => ({
    opacity,
    stem: alike.map(({ spot, at }) => pathOf([spot, at])).join(''),
    dot: alike.map(({ spot }) => `${pathOf([spot])}h0`).join(''),
  }));
}
