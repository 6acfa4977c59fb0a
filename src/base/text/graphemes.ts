import { memoize } from '../memoize.ts';

// Made on first use, since loading its tables would slow every launch.
const segmenter = memoize(() => new Intl.Segmenter('en'));

/** The characters of a text as a reader sees them, each with its marks. */
export function* graphemesOf(text: string): Generator<string> {
  for (const { segment } of segmenter().segment(text)) yield segment;
}
