import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tapedAxes } from '../../../src/engine/floor/marks.ts';
import { onPlan } from '../../../src/engine/floor/plan.ts';
import { isInside } from '../../../src/model/room/room.ts';
import { floorMapText } from '../../../src/views/figures/floor-description.ts';
import { floorMapOf } from '../../../src/views/figures/floor-map.ts';
import { boxAbout, overlap, span, within } from '../../../src/views/figures/screen.ts';
import { anyExercise, anyRoom, lessonIn, ROOMS } from '../../samples.ts';

const mapped = ({ stages: [{ plan, space }] }, small = false) => ({
  plan,
  items: space.items,
  forms: ['raw', 'unit'],
  small,
  focus: 1,
});

test('the map has one scale, is never mirrored, and no label covers another or a marker', async () => {
  await fc.assert(
    fc.property(anyRoom, anyExercise, fc.boolean(), (room, exercise, small) => {
      const given = mapped(lessonIn(room, exercise), small);
      const { tapes, origin, pins, labels } = floorMapOf(given, { width: 690, height: 480 }, 13);
      const [x, y] = tapes.map(({ segment: [from, to] }) => [to[0] - from[0], to[1] - from[1]]);
      // Pixels run down the page, so a right-handed floor has a negative cross product.
      expect(x[0] * y[1] - x[1] * y[0]).toBeLessThan(0);
      const scales = pins.flatMap(({ item, hollow, spot }) => {
        const { point } = given.plan[hollow ? 'unit' : 'raw'].find((each) => each.item === item);
        return point[0] || point[1] ? span(origin, spot) / Math.hypot(point[0], point[1]) : [];
      });
      for (const scale of scales) expect(scale).toBeCloseTo(scales[0], 4);
      for (const { spot } of small ? [] : pins)
        expect(within(boxAbout(spot, 0), { width: 690, height: 480 })).toBe(true);
      const boxes = [...labels.map((label) => label.box), ...pins.map((pin) => boxAbout(pin.at, 2 * pin.radius))];
      labels.forEach(({ box }, at) => expect(boxes.slice(at + 1).filter((other) => overlap(box, other))).toEqual([]));
    }),
    { numRuns: 60 },
  );
});

test('the tape stops at the walls', async () => {
  await fc.assert(
    fc.property(anyRoom, anyExercise, (room, exercise) => {
      const { plan } = lessonIn({ ...room, scale: null, inset: null }, exercise).stages[0];
      const [x, y] = tapedAxes(plan).map(({ to }) => (to > 1 ? (to - 1e-5) * plan.tape.pitch : 0));
      expect(Boolean(plan.tape.needs) || isInside(room, onPlan(plan, [x, y, 0]))).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test('the map is told in words', () => {
  const { summary, spots } = floorMapText(
    mapped(lessonIn({ ...ROOMS.seminar, scale: 0.5, corner: 1, inset: [1, 0.4] })),
  );
  expect(summary.replaceAll('\u00a0', ' ')).toContain('1.00 m from the front edge and 0.40 m from the right edge');
  expect(spots[2].replaceAll('\u00a0', ' ')).toContain(
    'Doc 3: raw round, 2.50 m along data, 0.50 m along people, 1.50 m up;',
  );
});
