import { Phrase } from './phrase.ts';

/** The month is in words, which no country can misread. */
export const longDate = (time: number) =>
  new Phrase(({ tag }) => new Intl.DateTimeFormat(tag, { dateStyle: 'long' }).format(time));
