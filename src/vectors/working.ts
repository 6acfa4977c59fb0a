import { figure } from '../phrases.ts';

/** Arithmetic with the real numbers in it, a line at a time. */
export interface Working {
  title: string;
  lines: { label: string; sum: string }[];
}

/** A number inside a sum, where a negative one needs brackets. */
export function factor(value: number, places?: number): string {
  const shown = figure(value, places);
  return shown.startsWith('−') ? `(${shown})` : shown;
}
