import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedRoom, middleAisle } from '../../src/model/room/aisle.ts';
import { aisleArea, DEFAULT_ROOM, isInside } from '../../src/model/room/room.ts';
import { roomSchema } from '../../src/model/room/schema.ts';
import { start } from '../app/start.ts';

test('an aisle outside the room is refused, and one against the wall is not', async () => {
  const user = start();
  const put = (from) => user.try({ type: 'set-room', changes: { aisle: { runs: 'side-to-side', from, width: 0.9 } } });
  expect([(await put(3.2)).message, user.session.room.aisle]).toEqual([expect.stringMatching(/outside/), null]);
  expect(await put(3.1)).toEqual({ ok: true });
});

test('a new aisle is inside any room, and stays inside as the room changes', async () => {
  const side = fc.integer({ min: 50, max: 900 }).map((centimetres) => centimetres / 100);
  const sides = fc.record({ width: side, depth: side });
  await fc.assert(
    fc.property(sides, fc.constantFrom('front-to-back', 'side-to-side'), sides, (first, runs, second) => {
      const empty = { ...DEFAULT_ROOM, ...first };
      const before = changedRoom(empty, { aisle: middleAisle(empty, runs) });
      for (const room of [before, changedRoom(before, second)])
        expect(isInside(roomSchema.parse(room), aisleArea(room).to)).toBe(true);
    }),
  );
});
