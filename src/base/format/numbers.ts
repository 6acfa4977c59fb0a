import { BETWEEN_NUMBERS, joined } from './lists.ts';
import { notation, Phrase } from './phrase.ts';

function decimal(value: number, least: number, most: number): Phrase {
  const options = { minimumFractionDigits: least, maximumFractionDigits: most, useGrouping: false };
  return new Phrase((language) => language.number(value, `${least} to ${most}`, options));
}

/** A number for reading, with no trailing zeros. */
export const figure = (value: number, places = 3) => decimal(value, 0, places);

/** A number for a column, where decimal points must line up. */
export const fixed = (value: number, places: number) => decimal(value, places, places);

/** A number inside a sum, where a negative one needs brackets. */
export function factor(value: number, places = 3): Phrase {
  return value <= -0.5 * 10 ** -places ? notation`(${figure(value, places)})` : figure(value, places);
}

export const thousands = (count: number) => new Phrase((language) => language.number(count, 'grouped', {}));

export function percent(share: number, places = 0): Phrase {
  const options = { style: 'percent', minimumFractionDigits: places, maximumFractionDigits: places } as const;
  return new Phrase((language) => language.number(share, `percent ${places}`, options));
}

export function tuple(values: readonly number[], places = 3): Phrase {
  const coordinates = values.map((value) => figure(value, places));
  return notation`(${joined(coordinates, BETWEEN_NUMBERS)})`;
}

export function clock(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** For the console and for errors, which are in English. What a class sees has its plurals in the catalogue. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${thousands(count)} ${count === 1 ? one : many}`;
}

/** The seconds in "1:30", "90 s" or "2 min". A bare number up to 20 is minutes, and a larger one is seconds. */
export function parseClock(typed: string): number | undefined {
  const [, minutes, seconds] = /^\s*(\d+):([0-5]\d)\s*$/.exec(typed) ?? [];
  if (minutes) return Number(minutes) * 60 + Number(seconds);
  const [, amount, unit] = /^\s*(\d+(?:[.,]\d+)?)\s*(?:([ms])[a-z]*)?\s*$/i.exec(typed) ?? [];
  if (!amount) return undefined;
  const value = Number(amount.replace(',', '.'));
  return Math.round(value * ((unit ? unit.toLowerCase() === 'm' : value <= 20) ? 60 : 1));
}

/** A number as a student types it, with a point or a comma. */
export function parseNumber(typed: string): number | undefined {
  const plain = typed.trim().replace(',', '.').replace('−', '-');
  return /^-?(\d{1,6}\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
