import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptOf } from '../../../src/features/corpus/excerpt.ts';
import { matrixInSight } from '../../../src/features/corpus/heat-map.ts';
import { hitsInSight } from '../../../src/features/corpus/in-sight.ts';
import { DEFAULT_CORPUS_OPTIONS, optionsAfter } from '../../../src/features/corpus/options.ts';
import { STRETCH } from '../../../src/features/corpus/results.ts';
import { textWidth } from '../../../src/views/figures/lettering.ts';
import { explorerOf } from './examples.ts';

const upTo = (max) => fc.integer({ min: 1, max });
const screen = fc.record({ rows: upTo(STRETCH.rows), columns: upTo(STRETCH.columns) });

test('every screen is full, and shows the place scrolled to, the term found and the row selected', async () => {
  await fc.assert(
    fc.property(upTo(130), screen, screen, fc.nat(), fc.nat(), (size, console, projector, place, click) => {
      // Document n has the one term n, so the matrix is a diagonal.
      const { ask, explorer } = explorerOf(Array.from({ length: size }, (_, at) => `w${at}`));
      let options = { ...DEFAULT_CORPUS_OPTIONS, weight: 'count' };
      function shownAfter(changes, row) {
        options = optionsAfter(options, changes);
        const { corpusResult, corpusSummary } = ask(options);
        return [console, projector].map((fits) => {
          const { rows, terms } = matrixInSight(corpusResult, corpusSummary.shape, fits);
          expect([rows.length, terms.length]).toEqual([Math.min(size, fits.rows), Math.min(size, fits.columns)]);
          const { cells } = rows.find(({ index }) => index === row);
          expect(cells).toEqual(terms.map((term) => Number(term === `w${row}`)));
          return { rows: rows.map(({ index }) => index), terms };
        });
      }
      const at = place % size;
      for (const { terms } of shownAfter({ row: size - 1, column: size - 1 }, size - 1))
        expect(terms).toContain(`w${size - 1}`);
      for (const { terms } of shownAfter(explorer.cellOf(`w${at}`), at)) expect(terms).toContain(`w${at}`);
      const [{ rows }] = shownAfter({ selected: click % size }, click % size);
      const clicked = rows[place % rows.length];
      expect(shownAfter({ selected: clicked, held: clicked }, clicked)[0].rows).toEqual(rows);
      const next = (options.row + 1) % size;
      shownAfter({ row: next }, next);
    }),
  );
});

test('a selected result below the last line takes that line', () => {
  const hits = Array.from({ length: 10 }, (_, at) => ({ index: at + 1 }));
  const shown = (fits, selected) => hitsInSight(hits, fits, selected).map(({ index }) => index);
  expect([shown(4, 9), shown(4, 4), shown(4, 77), shown(0, 9)]).toEqual([[1, 2, 3, 9], [1, 2, 3, 4], [1, 2, 3, 4], []]);
});

test('an excerpt is as many whole words as fit', async () => {
  const words = fc.array(fc.constantFrom('a', 'whale', 'Ishmael', '0.155', 'кит'), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.property(words, fc.integer({ min: 6, max: 40 }), (all, ems) => {
      const shown = excerptOf(all.join(' '), ems);
      const kept = shown.replace('…', '').split(' ');
      expect([kept, shown.endsWith('…')]).toEqual([all.slice(0, kept.length), kept.length < all.length]);
      expect(textWidth(shown)).toBeLessThan(ems + 1e-9);
      if (kept.length < all.length)
        expect(textWidth(`${all.slice(0, kept.length + 1).join(' ')}…`)).toBeGreaterThan(ems - 1e-9);
    }),
  );
});

test('an excerpt fills its lines, drops a last comma, and cuts within a word only when it must', () => {
  expect(excerptOf('whale, whale, whale, whale, whale, whale', 8, 2)).toBe('whale, whale, whale, whale…');
  expect([excerptOf('白鯨は海を泳いでいる', 5), excerptOf('mmmmmmmmmm', 4)]).toEqual(['白鯨は…', 'mmm…']);
});
