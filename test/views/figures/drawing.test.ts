import { range } from 'd3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { VIEWS } from '../../../src/views/figures/camera.ts';
import { drawingOf } from '../../../src/views/figures/drawing.ts';
import { lineOf } from '../../../src/views/figures/lettering.ts';
import { plotStateBetween, plotStateOf } from '../../../src/views/figures/plot-state.ts';
import { boxAbout, overlap, span, within } from '../../../src/views/figures/screen.ts';
import { analogy, axis, bare, crowd, flat, item, normalised, queried, raw, shotOf } from './plots.ts';

const WIDE = { width: 1200, height: 850 };
const SMALL = { width: 520, height: 420 };
const draw = (plot, size = WIDE, fontSize = 24, camera = {}) =>
  drawingOf(plotStateOf(plot), shotOf(plot, camera), size, fontSize);
const named = ({ labels }, start) => labels.filter(({ key }) => key.startsWith(start));

function faults({ labels, pins }, size) {
  const badges = pins.map((pin) => boxAbout(pin.at, 2 * pin.radius));
  return labels.filter(
    (label) =>
      !within(label.box, size) ||
      badges.some((badge) => overlap(badge, label.box)) ||
      labels.some((other) => other !== label && overlap(other.box, label.box)),
  );
}

const count = fc.integer({ min: 0, max: 6 });
const words = fc.string({ unit: 'grapheme', maxLength: 40 });
const plots = fc
  .tuple(
    fc.constantFrom(bare, analogy),
    fc.array(fc.tuple(count, count, count, words, fc.boolean()), { maxLength: 60, size: 'max' }),
    fc.nat(3),
  )
  .map(([plot, rows, turn]) => ({
    ...plot,
    turn,
    markers: rows.map(([x, y, height, label, focus], index) => ({
      ...item([x, y, height], index),
      label,
      focus: focus && index < 3,
    })),
  }));
const cameras = fc.record({
  view: fc.constantFrom(...VIEWS),
  yaw: fc.integer({ min: -180, max: 180 }),
  pitch: fc.integer({ min: -60, max: 60 }),
  zoom: fc.constantFrom(0.5, 1, 1, 3),
});

test('labels stay in the box and cover nothing, at rest and on the move', async () => {
  await fc.assert(
    fc.property(
      plots,
      cameras,
      fc.constantFrom(WIDE, SMALL),
      fc.constantFrom(14, 24),
      (plot, camera, size, fontSize) => {
        const still = draw(plot, size, fontSize, camera);
        const state = plotStateBetween(plotStateOf(plot), plotStateOf(normalised(plot)), 0.4);
        const moving = drawingOf(state, shotOf(plot, camera, 1), size, fontSize, still.places, true);
        expect([...faults(still, size), ...faults(moving, size)]).toEqual([]);
        expect(moving.pins).toHaveLength(plot.markers.length);
      },
    ),
  );
});

test.each([0, 1, 2, 3])('after %i turns, every document and axis of the exercise is named', (turn) => {
  for (const plot of [queried, normalised(raw)]) {
    for (const drawing of [draw({ ...plot, turn }), draw({ ...plot, turn }, SMALL, 14)]) {
      expect(named(drawing, 'marker')).toHaveLength(plot.markers.length);
      expect(named(drawing, 'axis').map(({ lines }) => lines[0])).toEqual(['data', 'people', 'library']);
    }
  }
});

test.each(VIEWS)('in the %s view, none of sixty numbers hides another', (view) => {
  for (const plot of [crowd, normalised(crowd)]) {
    const { pins } = draw(plot, WIDE, 24, { view });
    const gaps = pins.flatMap((a, index) => pins.slice(0, index).map((b) => span(a.at, b.at)));
    expect(Math.min(...gaps)).toBeGreaterThan(36);
  }
});

test('a crowd loses its details, but a marker in focus keeps both lines', () => {
  const markers = crowd.markers.map((marker) => ({ ...marker, focus: marker.number === 26 }));
  const full = named(draw({ ...crowd, markers }), 'marker').filter(({ lines }) => lines.length > 1);
  expect(full.map(({ lines }) => lines)).toEqual([['Census tables', '(5, 0, 3)']]);
});

test.each([
  ['six', raw, 30],
  ['sixty', crowd, 60],
])('%s labels seldom change place in a quarter of an orbit', (_, plot, most) => {
  let { places } = draw(plot);
  let changes = 0;
  for (const yaw of range(0, 90, 0.5)) {
    const next = drawingOf(plotStateOf(plot), shotOf(plot, { yaw }, 1), WIDE, 24, places, true).places;
    changes += [...next].filter(([key, place]) => place?.slot !== places.get(key)?.slot).length;
    places = next;
  }
  expect(changes).toBeLessThan(most);
});

test('an axis that points at the eye is left out', () => {
  const shown = (view) => draw(raw, WIDE, 24, { view }).axes.map(({ name }) => name);
  expect([shown('top'), shown('side')]).toEqual([
    ['data', 'people'],
    ['data', 'library'],
  ]);
});

test('crowded ticks thin out evenly', () => {
  const plot = { ...bare, axes: [axis('a', 0, 40), axis('b', 0, 1)] };
  const ticks = named(draw(plot, SMALL, 14, { view: 'top' }), 'tick 1 0 ').map(({ lines }) => Number(lines[0]));
  expect(ticks.sort((a, b) => a - b)).toEqual(range(0, 41, 2));
});

test('a floor of no size, a flat plot from the side and a tiny box give finite numbers', () => {
  const empty = { ...bare, axes: [axis('a', 0, 0), axis('b', 0, 0)], markers: [item([0, 0], 0)] };
  for (const drawing of [
    draw(empty),
    draw(normalised(flat), WIDE, 24, { view: 'side' }),
    draw(analogy, { width: 9, height: 9 }),
  ]) {
    expect(JSON.stringify(drawing)).not.toMatch(/NaN|Infinity|null/);
  }
});

test('a long label is cut between letters', () => {
  expect(lineOf('Reading   rooms\n', 16).text).toEqual('Reading rooms');
  expect(lineOf('図書館と人々のデータ', 5.5).text).toEqual('図書館と…');
  expect(lineOf('👩‍🏫👩‍🏫👩‍🏫', 4.5).text).toEqual('👩‍🏫…');
});
