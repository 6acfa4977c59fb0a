import { polygonHull, range } from 'd3';
import { ORIGIN, type Point } from '../../base/vectors/vector.ts';
import { extentOf, type PlotState } from './plot-state.ts';
import { pathOf, type Pixel } from './screen.ts';

const RADIANS = Math.PI / 180;

/** The part of the sphere that the axes reach, as parallels and meridians `gap` degrees apart. */
function mesh(state: PlotState, radius: number, gap: number, step: number) {
  const [west, south, under] = [0, 1, 2].map((axis) => extentOf(state, axis)[0] < 0);
  const round = [south ? (west ? -180 : -90) : 0, west ? 180 : 90] as const;
  const up = [under ? -90 : 0, state.axes.length > 2 ? 90 : 0] as const;
  const through = ([from, to]: readonly [number, number], by: number) => range(from, to + by / 2, by);
  const at = (longitude: number, latitude: number): Point => {
    const reach = radius * Math.cos(latitude * RADIANS);
    const height = radius * Math.sin(latitude * RADIANS);
    return [reach * Math.cos(longitude * RADIANS), reach * Math.sin(longitude * RADIANS), height];
  };
  const parallel = (latitude: number) => through(round, step).map((longitude) => at(longitude, latitude));
  const meridian = (longitude: number) => through(up, step).map((latitude) => at(longitude, latitude));
  return {
    equator: parallel(0),
    parallels: through(up, gap).map(parallel),
    meridians: through(round, gap).map(meridian),
    edges: through(round, 90).map(meridian),
  };
}

/** Enough points of the shell to frame it by. */
export function spherePoints(state: PlotState, radius: number): Point[] {
  return mesh(state, radius, 30, 30).parallels.flat();
}

export interface SphereOutline {
  key: string;
  presence: number;
  outline: string;
  /** The floor under the shell. */
  footprint: string;
  edges: string;
  arcs: string;
}

export function sphereOutlinesOf(state: PlotState, project: (point: Point) => Pixel): SphereOutline[] {
  const paths = (lines: Point[][]) => lines.map((line) => pathOf(line.map(project))).join('');
  return state.spheres.map(({ key, presence, radius }) => {
    const { equator, parallels, meridians, edges } = mesh(state, radius, 30, 5);
    const skin = [ORIGIN, ...equator, ...edges.flat(), ...mesh(state, radius, 10, 10).parallels.flat()];
    return {
      key,
      presence,
      outline: `${pathOf(polygonHull(skin.map((point) => [...project(point)])) ?? [project(ORIGIN)])}Z`,
      footprint: `${paths([[ORIGIN, ...equator]])}Z`,
      edges: paths([equator, ...edges]),
      arcs: paths([...parallels, ...meridians]),
    };
  });
}
