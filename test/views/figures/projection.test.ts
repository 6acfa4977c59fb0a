import { pairs, range } from 'd3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { VIEWS } from '../../../src/views/figures/camera.ts';
import { plotStateOf } from '../../../src/views/figures/plot-state.ts';
import { projectionOf } from '../../../src/views/figures/projection.ts';
import { span } from '../../../src/views/figures/screen.ts';
import { bare, normalised, raw, shotOf } from './plots.ts';

const projector = (plot, camera = {}, size = { width: 1200, height: 850 }, leeway = 0) =>
  projectionOf(plotStateOf(plot), shotOf(plot, camera, leeway), size, 20);
const whole = (pixel) => pixel.map(Math.round);
const turns = fc.integer({ min: 0, max: 3 });
const angles = { yaw: fc.integer({ min: -180, max: 180 }), pitch: fc.integer({ min: -90, max: 90 }) };

test.each([
  [0, [20, 380], [380, 380], [20, 20]],
  [1, [380, 380], [380, 20], [20, 380]],
  [2, [380, 20], [20, 20], [380, 380]],
  [3, [20, 20], [20, 380], [380, 20]],
])('from above, %i quarter turns place the origin and the ends of x and y', (turn, ...expected) => {
  const { project } = projector({ ...bare, turn }, { view: 'top' }, { width: 400, height: 400 });
  expect([project([0, 0, 0]), project([3.6, 0, 0]), project([0, 3.6, 0])].map(whole)).toEqual(expected);
});

test('from the side, depth changes nothing', () => {
  const { project } = projector(bare, { view: 'side' }, { width: 400, height: 220 });
  expect([project([1, 0, 1]), project([1, 3, 1])].map(whole)).toEqual([
    [120, 100],
    [120, 100],
  ]);
});

test('no camera mirrors the room', async () => {
  await fc.assert(
    fc.property(turns, fc.record({ view: fc.constantFrom(...VIEWS), ...angles }), (turn, camera) => {
      const { project, nearness } = projector({ ...raw, turn }, camera);
      // Right, up and towards the eye are right-handed too, so the determinant is positive.
      const seen = (point) => [project(point)[0], -project(point)[1], nearness(point)];
      const [a, b, c] = [
        [0.01, 0, 0],
        [0, 0.01, 0],
        [0, 0, 0.01],
      ].map((step) => seen(step).map((value, axis) => value - seen([0, 0, 0])[axis]));
      const volume =
        a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
      expect(volume).toBeGreaterThan(0);
    }),
  );
});

test('all three axes have one scale, so a ball is drawn round', async () => {
  const side = fc.integer({ min: 200, max: 2000 });
  await fc.assert(
    fc.property(
      turns,
      fc.record({ view: fc.constantFrom(...VIEWS), ...angles }),
      side,
      side,
      (turn, camera, width, height) => {
        const { project } = projector({ ...raw, turn }, camera, { width, height });
        const [x, y] = project([1.8, 1.8, 0]);
        const steps = [
          [1.8001, 1.8, 0],
          [1.8, 1.8001, 0],
          [1.8, 1.8, 0.0001],
        ].map(project);
        const across = steps.map((pixel) => pixel[0] - x);
        const down = steps.map((pixel) => pixel[1] - y);
        expect(Math.hypot(...across) / Math.hypot(...down)).toBeCloseTo(1, 3);
      },
    ),
  );
});

test.each([0, 1, 2, 3])('at rest after %i turns, the six documents and their twines stand apart', (turn) => {
  for (const plot of [raw, normalised(raw)]) {
    const { project } = projector({ ...plot, turn });
    const [x, y] = project([0, 0, 0]);
    const pixels = plot.markers.map((marker) => project(marker.point));
    const bearings = pixels.map((pixel) => (Math.atan2(pixel[1] - y, pixel[0] - x) * 180) / Math.PI);
    for (const [a, b] of pairs(bearings.sort((a, b) => a - b))) expect(b - a).toBeGreaterThan(8);
    for (const a of pixels) for (const b of pixels) if (a !== b) expect(span(a, b)).toBeGreaterThan(70);
  }
});

test('the framing holds still all the way round', () => {
  const poles = range(0, 360, 7).map((yaw) => {
    const { project } = projector(raw, { yaw }, undefined, 1);
    return [...project([1.8, 1.8, 0]), ...project([1.8, 1.8, 1])].map((value) => value.toFixed(3)).join();
  });
  expect(new Set(poles).size).toBe(1);
});
