import { ORIGIN } from '../../base/vectors/vector.ts';
import { axesOf, axisCaption, gridOf, tickLabels } from './axes.ts';
import { clamped } from './camera.ts';
import { crowdAbout, dotsPath } from './dots.ts';
import { FEW, placeLabels, type Places } from './labels.ts';
import { linksOf, pinCaption, pinsOf, sharedSpotsOf, trianglesOf } from './pins.ts';
import type { PlotState } from './plot-state.ts';
import { projectionOf, type Shot } from './projection.ts';
import { riggingOf, stemsOf } from './rigging.ts';
import { boxAbout, moved, type Segment, type Size, within } from './screen.ts';
import { sphereOutlinesOf } from './sphere.ts';

/** In ems, for lettering. */
export const MARGIN = 2.7;

export type Drawing = ReturnType<typeof drawingOf>;

/** Everything in one frame, in pixels. `last` is the `places` of the frame before. */
export function drawingOf(
  state: PlotState,
  shot: Shot,
  size: Size,
  fontSize: number,
  last: Places = new Map(),
  moving = false,
) {
  // A turning plot seldom reaches its limits, so it needs less margin.
  const projection = projectionOf(state, shot, size, fontSize * (MARGIN - shot.leeway));
  const { project } = projection;
  const origin = project(ORIGIN);
  const longest = clamped(Math.floor(size.width / fontSize / 2.4), 7, 16);

  const axes = axesOf(state, project, fontSize);
  const ends = pinsOf(state, projection, size, fontSize);
  const pins = ends.filter((pin) => pin.kind !== 'corner');
  const links = linksOf(state, ends, fontSize, longest);

  const badges = pins.map((pin) => boxAbout(pin.at, 2 * pin.radius));

  const ticks = tickLabels(state, axes, project, { ...size, fontSize, badges });
  const lines = [
    // Axes and links are listed twice, so that covering one costs double.
    ...[...axes, ...links, ...axes, ...links].map(({ segment }) => segment),
    ...pins.flatMap(({ spot, foot }): Segment[] => [
      ...(state.twine > 0.5 ? [[origin, spot] as const] : []),
      [spot, foot],
      [moved(foot, [1, 0], -fontSize / 2), moved(foot, [1, 0], fontSize / 2)],
    ]),
  ];
  // In a crowd, the labels of markers that have receded would bury those in focus.
  const named = pins.filter((pin) => pins.length <= FEW || pin.prominence >= 0.5 || pin.kind !== 'item');
  // A label waits until its marker has nearly arrived.
  const captions = [
    ...axes.map((axis) => axisCaption(axis, fontSize)),
    ...[
      ...links.map((link) => link.caption),
      ...named.toReversed().map((pin) => pinCaption(pin, origin, longest)),
    ].filter((caption) => caption.opacity > 0.7),
  ].filter(({ at, wordings }) => wordings[0]![0]!.text && within(boxAbout(at, 0), size));
  const page = {
    ...size,
    fontSize,
    badges,
    ticks: [boxAbout(origin, fontSize * 0.6), ...ticks.map((tick) => tick.box)],
    lines,
  };
  const { labels, places } = placeLabels(captions, page, last, moving);

  return {
    origin,
    grid: gridOf(state, axes, project, fontSize),
    axes,
    spheres: sphereOutlinesOf(state, project),
    rigging: riggingOf(pins, projection, fontSize),
    stems: stemsOf(pins),
    twine: state.twine,
    cloud: state.cloud.map(({ number, point, count, ringed }) => ({
      number,
      path: dotsPath(crowdAbout(project(point), count, fontSize * 0.2, ringed ? fontSize * 0.95 : 0), fontSize * 0.17),
    })),
    triangles: trianglesOf(state, project),
    shared: sharedSpotsOf(pins),
    links,
    pins,
    labels: [...ticks, ...labels].sort((a, b) => (a.key < b.key ? -1 : 1)),
    places,
  };
}
