import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLength, formatSides, INCH } from '../../../src/base/format/lengths.ts';
import { RANGES } from '../../../src/model/room/limits.ts';
import { parseLength, parseSides, readLength } from '../../../src/model/room/typed-lengths.ts';

test.each([
  ['2.5m', 2.5],
  ['2,5 m', 2.5],
  [' 250 cm ', 2.5],
  ['2500mm', 2.5],
  ['2 m 50', 2.5],
  ['2m50cm', 2.5],
  ['2.5 Metres', 2.5],
  ['.5 m', 0.5],
  [`8'2"`, 98 * INCH],
  [`8' 2''`, 98 * INCH],
  [`8'-2"`, 98 * INCH],
  ['8’2”', 98 * INCH],
  ['8′ 2″', 98 * INCH],
  ["8'2", 98 * INCH],
  ['8 ft 2 in', 98 * INCH],
  ['8 ft. 2 in.', 98 * INCH],
  ['8 feet, 2 inches', 98 * INCH],
  ['78in', 78 * INCH],
  ['6½ in', 6.5 * INCH],
  ['6 1/2"', 6.5 * INCH],
  ['2 ft ½ in', 24.5 * INCH],
  ['2.5 ft', 30 * INCH],
])('%s is read', (typed, metres) => {
  expect(parseLength(typed).metres).toBeCloseTo(metres, 9);
});

test.each([
  ['-2m', /negative/],
  ['2', /needs a unit/],
  ['', /not a length/],
  ['two metres', /not a length/],
  ['2 kg', /not a length/],
  ['2.5.1 m', /needs a unit/],
  ['2 m 3 ft', /not a length/],
  ['1/0 m', /not a length/],
  ['1,500 mm', /could mean/],
  ['1.200 cm', /could mean/],
])('%s is refused', (typed, reason) => {
  expect(() => parseLength(typed)).toThrow(reason);
});

test('a bare number takes the field’s unit, but two bare numbers are no length', () => {
  expect(parseLength('15', 'ft')).toEqual({ metres: 4.572, units: 'imperial' });
  expect(() => parseLength('2 50', 'm')).toThrow(/not a length/);
});

test.each([
  ['4x5m', [4, 5]],
  ['4 m × 5 m', [4, 5]],
  ['4,5 X 5,5 m', [4.5, 5.5]],
  ['15x18ft', [4.572, 5.4864]],
  [`15' by 18'6"`, [4.572, 5.6388]],
])('the floor %s is read', (typed, sides) => {
  expect(parseSides(typed).map((side) => side.metres)).toEqual(sides);
});

test.each([
  [1.5811, 'metric', '1.58 m'],
  [-0.001, 'metric', '0.00 m'],
  [-0.4, 'metric', '−0.40 m'],
  [1.928, 'imperial', '6 ft 4 in'],
  [0.6096, 'imperial', '2 ft'],
  [0.6085, 'imperial', '2 ft'],
  [0.622, 'imperial', '2 ft ½ in'],
  [0.165, 'imperial', '6½ in'],
  [0, 'imperial', '0 in'],
])('%f is shown in %s units as %s', (metres, units, shown) => {
  expect(`${formatLength(metres, { units })}`.replaceAll('\u00a0', ' ')).toBe(shown);
});

test('sides keep the zeros that matter', () => {
  expect(`${formatSides({ width: 10, depth: 4.5, units: 'metric' })}`.replaceAll('\u00a0', ' ')).toEqual(
    '10 m × 4.5 m',
  );
});

test('whatever is shown can be typed back', async () => {
  await fc.assert(
    fc.property(
      fc.double({ min: 0, max: 100, noNaN: true }),
      fc.constantFrom('metric', 'imperial'),
      (metres, units) => {
        expect(Math.abs(parseLength(`${formatLength(metres, { units })}`).metres - metres)).toBeLessThanOrEqual(
          (units === 'metric' ? 0.005 : INCH / 4) + 1e-9,
        );
      },
    ),
  );
});

test.each([
  ['1', 'tile', 'imperial', 12 * INCH],
  ['2', 'tile', 'imperial', 24 * INCH],
  ['6', 'tile', 'imperial', 6 * INCH],
  ['12', 'tile', 'imperial', 12 * INCH],
  ['0.3', 'tile', 'metric', 0.3],
  ['2', 'tile', 'metric', 2],
  ['30', 'tile', 'metric', 0.3],
  ['8', 'ceiling', 'imperial', 96 * INCH],
  ['96', 'ceiling', 'imperial', 96 * INCH],
  ['40', 'scale', 'metric', 0.4],
  ['30', 'aisle', 'imperial', 30 * INCH],
  ['40', 'side', 'metric', 40],
])('a bare %s for a %s in %s units is the likely length', (typed, range, units, metres) => {
  expect(readLength(typed, range, units).metres).toBeCloseTo(metres, 9);
});

test('both limits that a refusal names are accepted, and nothing beyond them', async () => {
  const ranges = fc.constantFrom(...Object.keys(RANGES));
  const rooms = fc.option(fc.double({ min: 2, max: 50, noNaN: true }), { nil: undefined });
  await fc.assert(
    fc.property(ranges, fc.constantFrom('metric', 'imperial'), rooms, (range, units, room) => {
      const [least, most] = [RANGES[range][0], Math.min(RANGES[range][1], room ?? Infinity)];
      const [from, to] = [least, most].map((metres) => `${formatLength(metres, { units })}`);
      expect(() => readLength(`${(most + 0.02).toFixed(3)} m`, range, units, room)).toThrow(`from ${from} to ${to}`);
      expect(readLength(from, range, units, room).metres).toBeGreaterThanOrEqual(least);
      expect(readLength(to, range, units, room).metres).toBeLessThanOrEqual(most);
    }),
  );
  expect(readLength('1 ft 7½ in', 'side', 'imperial').metres).toBe(0.5);
});
