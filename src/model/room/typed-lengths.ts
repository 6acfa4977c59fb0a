import { UserError } from '../../base/errors.ts';
import { ENGLISH } from '../../base/format/language.ts';
import { FOOT, formatLength, INCH, type Units } from '../../base/format/lengths.ts';
import { message, textIn } from '../../base/format/phrase.ts';
import { quoted } from '../../base/format/strings.ts';
import { type Range, RANGES, USUAL } from './limits.ts';

const METRES_IN = { mm: 0.001, cm: 0.01, m: 1, in: INCH, ft: FOOT, yd: 3 * FOOT };
export type Unit = keyof typeof METRES_IN;

const SPELLINGS: [Unit, RegExp][] = [
  ['mm', /^(mm|millimet(re|er)s?)$/],
  ['cm', /^(cms?|centimet(re|er)s?)$/],
  ['m', /^(m|met(re|er|ro)s?|mètres?)$/],
  ['in', /^(ins?|inch(es)?|["”“]|['’′]{2})$/],
  ['ft', /^(ft|foot|feet|['’‘′])$/],
  ['yd', /^(yds?|yards?)$/],
];
const SMALLER: Partial<Record<Unit, Unit>> = { m: 'cm', ft: 'in' };

// A number, a fraction or both, then its unit: 2,5 m or 6 1/2".
const TERM = /\s*(?:(\d+)\/(\d+)|(\d*[.,]?\d+)(?:[ -]+(\d+)\/(\d+))?)\s*(\p{L}+|['’′]{2}|["”“'’‘′])?\.?[\s,-]*/uy;

export interface Typed {
  metres: number;
  units: Units;
}

/** Reads a length as people type it. A number with no unit is in `bare`, and is refused without it. */
export function parseLength(typed: string, bare?: Unit): Typed {
  // Compatibility forms turn ½ into 1⁄2 and ″ into two primes.
  const text = typed
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .replace('⁄', '/')
    .toLowerCase()
    .trim();
  const shown = { typed: quoted(typed) };
  const unreadable = new UserError(`${message('typed-length.unreadable', shown)}`);
  if (/^[-−–]\s*\d/.test(text)) throw new UserError(`${message('typed-length.negative', shown)}`);

  if (/\d[.,]\d{3}\s*(mm|cm|milli|centi)/.test(text))
    throw new UserError(`${message('typed-length.ambiguous', shown)}`);

  let metres = 0;
  let previous: Unit | undefined;
  for (let at = 0; at < text.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const [, top, bottom, whole, mixedTop, mixedBottom, spelling] = TERM.exec(text) ?? [];
    if (!top && !whole) throw unreadable;
    if (!spelling && !previous && !bare) throw new UserError(`${message('typed-length.no-unit', shown)}`);
    const unit = spelling
      ? SPELLINGS.find(([, pattern]) => pattern.test(spelling))?.[0]
      : previous
        ? SMALLER[previous]
        : bare;
    if (!unit || (previous && (unit !== SMALLER[previous] || !/[^\d\s.,/-]/.test(text.slice(0, at))))) throw unreadable;
    const fraction = Number(top ?? mixedTop ?? 0) / Number(bottom ?? mixedBottom ?? 1);
    metres += (Number(whole?.replace(',', '.') ?? 0) + fraction) * METRES_IN[unit];
    previous = unit;
  }
  if (!previous || !Number.isFinite(metres)) throw unreadable;
  return { metres: Number(metres.toFixed(9)), units: previous.endsWith('m') ? 'metric' : 'imperial' };
}

/** Reads "4x5m" or "15 × 18 ft". The first side borrows the second's unit when it has none. */
export function parseSides(typed: string): [Typed, Typed] {
  const [first, second, ...rest] = typed.split(/x|×|\*|\bby\b/i);
  if (!first || !second || rest.length > 0)
    throw new UserError(`${quoted(typed)} is not a floor such as 4x5m or 15x18ft.`);
  const spelling = /[^\d\s.,]+/.exec(second)?.[0] ?? '';
  return [parseLength(/[^\d\s.,]/.test(first) ? first : first + spelling), parseLength(second)];
}

/** A limit is shown rounded, so what is typed back from the screen counts as the limit itself. */
export function inRange(metres: number, range: Range, units: Units, room = Infinity): number {
  const [least, most] = [RANGES[range][0], Math.max(RANGES[range][0], Math.min(RANGES[range][1], room))];
  const [from, to] = [formatLength(least, { units }), formatLength(most, { units })];
  if (
    metres >= Math.min(least, parseLength(textIn(from, ENGLISH)).metres) &&
    metres <= Math.max(most, parseLength(textIn(to, ENGLISH)).metres)
  )
    return Math.max(least, Math.min(most, metres));
  throw new UserError(`${message('typed-length.range', { from, to, limit: most === room ? 'room' : 'range' })}`);
}

/**
 * Reads a field, in a room that allows no more than `room`. A bare number is in metres or feet, unless that would be
 * unusually long: so a tile of 1 is a foot, and one of 12 is too.
 */
export function readLength(text: string, range: Range, units: Units, room = Infinity): Typed {
  const large = parseLength(text, units === 'metric' ? 'm' : 'ft');
  const small = parseLength(text, units === 'metric' ? 'cm' : 'in');
  const usual = large.metres <= Math.min(USUAL[range] ?? RANGES[range][1], room + INCH / 4);
  const typed = usual || small.metres < RANGES[range][0] - INCH / 4 ? large : small;
  return { ...typed, metres: inRange(typed.metres, range, units, room) };
}
