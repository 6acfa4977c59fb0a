import { ORIGIN } from '../vectors/vector.ts';
import { axesOf, axisCaption, gridOf, tickLabels } from './axes.ts';
import { clamped } from './camera.ts';
import { placeLabels, type Places } from './labels.ts';
import { linksOf, pinCaption, pinsOf, riggingOf } from './pins.ts';
import { projectionOf, type Shot } from './projection.ts';
import { boxAbout, within, type Segment, type Size } from './screen.ts';
import { shellsOf } from './sphere.ts';
import type { Stage } from './stage.ts';

export type Drawing = ReturnType<typeof drawingOf>;

/** Everything in one frame, in pixels. `last` is the `places` of the frame before. */
export function drawingOf(
  stage: Stage,
  shot: Shot,
  size: Size,
  fontSize: number,
  last: Places = new Map(),
  moving = false,
) {
  const projection = projectionOf(stage, shot, size, fontSize * 3.3);
  const { project } = projection;
  const origin = project(ORIGIN);
  const longest = clamped(Math.floor(size.width / fontSize / 3), 7, 16);

  const axes = axesOf(stage, project, fontSize);
  const pins = pinsOf(stage, projection, size, fontSize);
  const links = linksOf(stage, pins, fontSize, longest);

  const badges = pins.map((pin) => boxAbout(pin.at, 2 * pin.radius));
  const ticks = tickLabels(stage, axes, project, { ...size, fontSize, obstacles: badges });
  const lines = [
    ...[...axes, ...links, ...links].map(({ segment }) => segment),
    ...pins.flatMap(({ spot, foot }): Segment[] => [
      [origin, spot],
      [spot, foot],
    ]),
  ];
  // A label waits until its marker has nearly arrived.
  const captions = [
    ...axes.map((axis) => axisCaption(axis, fontSize)),
    ...[
      ...pins.toReversed().map((pin) => pinCaption(pin, origin, longest)),
      ...links.map((link) => link.caption),
    ].filter((caption) => caption.opacity > 0.7),
  ].filter(({ at, wordings }) => wordings[0]![0]!.text && within(boxAbout(at, 0), size));
  const obstacles = [...badges, ...ticks.map((tick) => tick.box)];
  const { labels, places } = placeLabels(captions, { ...size, fontSize, obstacles, lines }, last, moving);

  return {
    origin,
    grid: gridOf(stage, axes, project, fontSize),
    axes,
    shells: shellsOf(stage, project),
    rigging: pins.map((pin) => riggingOf(pin, projection, fontSize)).sort((a, b) => (a.pin.key < b.pin.key ? -1 : 1)),
    links,
    pins,
    labels: [...ticks, ...labels].sort((a, b) => (a.key < b.key ? -1 : 1)),
    places,
  };
}
