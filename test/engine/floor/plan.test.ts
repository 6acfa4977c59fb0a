import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FOOT } from '../../../src/base/format/lengths.ts';
import { translated } from '../../../src/base/format/phrase.ts';
import { length } from '../../../src/base/vectors/vector.ts';
import { audienceTurn, onPlan } from '../../../src/engine/floor/plan.ts';
import { adviceFor, moveOf } from '../../../src/engine/positions.ts';
import { queriesOf } from '../../../src/model/exercise/exercise.ts';
import { SIDES } from '../../../src/model/room/limits.ts';
import { DEFAULT_ROOM, isInside } from '../../../src/model/room/room.ts';
import { anyExercise, anyRoom, exerciseWith, FLOOR, lessonIn, ROOMS } from '../../samples.ts';

const adviceIn = (changes, exercise = FLOOR) =>
  translated(lessonIn({ ...DEFAULT_ROOM, ...changes }, exercise).stages.flatMap(adviceFor));
const warnings = (...given) => adviceIn(...given).filter((advice) => advice.level === 'warning');
const kinds = (...given) => warnings(...given).map((advice) => advice.kind);

test.each([
  ['seminar', 0.5, 2],
  ['classroom', 2 * FOOT, 6.5 * FOOT],
  ['lecture', 0.45, 2],
])('the %s gets an easy plan with no warning', (name, scale, twine) => {
  const { plan } = lessonIn(ROOMS[name]).stages[0];
  expect(plan.metresPerUnit).toBeCloseTo(scale, 9);
  expect(plan.unitTwine).toBeCloseTo(twine, 6);
  expect(warnings(ROOMS[name])).toEqual([]);
  expect(plan.unit.filter((spot) => spot.stepBack).map((spot) => spot.item)).toEqual([5]);
});

test('on tiles the origin is on a tile’s corner', () => {
  const { inset } = lessonIn(ROOMS.classroom).stages[0].plan.tape;
  expect(inset.map((metres) => Number((metres / FOOT).toFixed(6)))).toEqual([2, 3]);
});

test('at half a metre a count, with two metres of twine', () => {
  const [raw, unit] = lessonIn({ ...DEFAULT_ROOM, scale: 0.5, twine: 2 }).stages;
  expect(raw.plan.raw[2].point).toEqual([2.5, 0.5, 1.5]);
  expect(raw.plan.raw[2].twine).toBeCloseTo(2.958, 3);
  expect(raw.plan.unit[0].point[2]).toBeCloseTo(1.897, 3);
  expect(moveOf(unit, raw.space.items[4])).toEqual({ metres: 1, along: 'in' });
  expect(moveOf(unit, raw.space.items[5]).along).toEqual('out');
});

describe('advice', () => {
  test('a marker out of reach, or above the ceiling', () => {
    expect(kinds({ width: 9, depth: 9, scale: 0.8 })).toEqual(['reach']);
    expect(kinds({ width: 9, depth: 9, scale: 1 })).toEqual(['ceiling']);
  });

  test('a spot off the floor', () => {
    expect(warnings({ width: 3.2, depth: 6, corner: 0, scale: 0.6 })[0].text).toMatch(/Doc 5: off the clear floor/);
  });

  test('a query off the floor', () => {
    expect(warnings({}, { ...FLOOR, queries: queriesOf(['data '.repeat(12)]) }).map((advice) => advice.kind)).toEqual([
      'query',
    ]);
  });

  test('two people too close, or on one spot', () => {
    expect(warnings({ scale: 0.4 })[0].text).toMatch(/^Doc 1 and Doc 6: under 60.cm apart, the closest only 57.cm/);
    expect(
      kinds(
        {},
        exerciseWith([
          [1, 1, 1],
          [1, 1, 1],
          [4, 0, 0],
        ]),
      ),
    ).toEqual(['same-spot', 'same-spot']);
  });

  test('the plan keeps off an aisle when it can, and says so when it cannot', () => {
    const aisle = { runs: 'front-to-back', from: 2, width: 1 };
    expect(kinds({ width: 7.5, aisle })).toEqual([]);
    expect(kinds({ aisle })).toEqual(['aisle', 'aisle']);
  });

  test('a room too small says how much floor is needed, and that much is enough', () => {
    const said = new Set(adviceIn({ width: 1.5, depth: 1.5 }).map((advice) => advice.text.replaceAll('\u00a0', ' ')));
    expect([...said]).toEqual(['This floor is too small. The smallest plan needs 2.2 m × 2 m.']);
    expect(kinds({ width: 2.2, depth: 2 })).not.toContain('small-room');
  });

  test('high counts on the height axis shrink the scale, and are not blamed on the room', () => {
    const tall = exerciseWith([
      [3, 0, 40],
      [0, 3, 2],
    ]);
    expect(lessonIn(DEFAULT_ROOM, tall).stages[0].plan.raw[0].point[2]).toBeLessThanOrEqual(2);
    expect(kinds({}, tall)).not.toContain('small-room');
  });
});

test('the axes are right-handed from every corner, and the top view turns to face the audience', () => {
  const looking = { front: [0, 1], right: [-1, 0], back: [0, -1], left: [1, 0] };
  for (const audience of SIDES) {
    for (const corner of [0, 1, 2, 3]) {
      const { plan } = lessonIn({ ...DEFAULT_ROOM, audience, corner }).stages[0];
      const along = (point) => onPlan(plan, point).map((value, at) => Math.round(value - onPlan(plan, [0, 0, 0])[at]));
      const [x, y] = [along([1, 0, 0]), along([0, 1, 0])];
      expect(x[0] * y[1] - x[1] * y[0]).toBe(1);
      // How far x points away from the audience: not at all, fully, not at all, or towards them.
      const away = x[0] * looking[audience][0] + x[1] * looking[audience][1];
      expect(away + 0).toBe([0, 1, 0, -1][audienceTurn(plan)]);
    }
  }
});

test('any exercise in any room keeps one scale and true twines, and is inside or warned of', async () => {
  await fc.assert(
    fc.property(anyExercise, anyRoom, (exercise, room) => {
      const { stages } = lessonIn(room, exercise);
      const { plan, space } = stages[0];
      for (const { item, point } of plan.raw) {
        point.forEach((metres, axis) =>
          expect(metres).toBeCloseTo((space.items[item - 1].vector[axis] ?? 0) * plan.metresPerUnit, 9),
        );
      }
      for (const { point, twine } of [...plan.raw, ...plan.unit]) expect(twine).toBeCloseTo(length(point), 9);
      for (const { twine } of plan.unit) expect(twine).toBe(plan.unitTwine);

      const said = stages.flatMap(adviceFor).map((advice) => advice.kind);
      const spots = [...plan.raw, ...plan.unit];
      if (!spots.every((spot) => isInside(room, onPlan(plan, spot.point))))
        expect(said.some((kind) => kind === 'off-floor' || kind === 'small-room')).toBe(true);
      if ([room.scale, room.twine, room.inset].every((value) => value === null)) {
        expect(said.filter((kind) => ['off-floor', 'reach', 'ceiling'].includes(kind))).toEqual([]);
      }
    }),
    { numRuns: 600 },
  );
});
