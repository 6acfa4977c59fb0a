import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatDrawingOf } from '../../../src/views/figures/flat-drawing.ts';
import { boxAbout, within } from '../../../src/views/figures/screen.ts';

const [SIZE, EM] = [{ width: 960, height: 830 }, 32];

test.each(['angles', 'ruler'])(
  '%s that crowd together keep the winner, and every badge within the figure',
  async (kind) => {
    const crowds = fc.tuple(fc.nat(75), fc.array(fc.nat(15), { minLength: 1, maxLength: 12, size: 'max' }));
    await fc.assert(
      fc.property(crowds, ([from, offsets]) => {
        const places = offsets.map((offset) => from + offset).sort((a, b) => a - b);
        const items = places.map((at, index) => ({ item: index + 1, label: '', at, strong: at === places[0] }));
        const { badges } = flatDrawingOf({ kind, query: 'fox', items, ticks: [] }, SIZE, EM);
        expect(badges[0].item).toBe(1);
        expect(badges.filter(({ at }) => !within(boxAbout(at, 2 * EM), SIZE))).toEqual([]);
      }),
    );
  },
);
