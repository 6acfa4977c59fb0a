import { listed, quoted, tuple } from '../phrases.ts';
import { keysOf } from '../text/words.ts';
import { isZero, unit } from '../vectors/vector.ts';
import { castOf } from './cast.ts';
import { denoised, nameByEnds, shadowOf } from './shadow.ts';
import { type Material, othersThan, type Round, type Space, wordItems } from './space.ts';

const MOST_WRITTEN_OUT = 10;

function oneHotSpace(material: Material): Space {
  const words = castOf(material);
  const vectors = words.map((_, own) => words.map((_, axis) => Number(axis === own)));
  const items = wordItems(words, vectors);
  const dimensions = items.map((item) => item.label);
  // No floor can keep more than three points equally far apart. A ring at least treats them all alike.
  const directions = [Math.cos, Math.sin].map((wave) => {
    const ring = words.map((_, at) => denoised(wave((2 * Math.PI * at) / words.length)));
    return unit(ring) ?? ring;
  });
  const names = directions.map((direction) => nameByEnds(dimensions, direction));
  const nowhere = `Only ${listed(dimensions.map(quoted), 4)} have an axis, so it stays at the origin.`;
  return {
    items,
    dimensions,
    measures: ['cosine', 'distance'],
    projection: shadowOf(vectors, directions, names),
    queryAs: 'spot',
    queries: [],
    place(query) {
      const keys = keysOf(query);
      const among = othersThan(keys, items);
      const vector = items.map((item) => Number(!among.includes(item.number)));
      return { vector, among, ...(isZero(vector) && { remark: nowhere }) };
    },
    working: ({ number, vector }) => [
      {
        label: 'Vector',
        sum: vector.length > MOST_WRITTEN_OUT ? `1 on axis ${number} of ${vector.length}, else 0` : tuple(vector),
      },
    ],
  };
}

export const oneHot: Round = {
  name: 'One-hot',
  idea: 'You are a word. Give every word an axis of its own.',
  formula: ['1 on your own axis, 0 on all the others'],
  say: 'Any two words are at right angles: cosine 0, distance √2. The room has too few axes to show that, so the class stands in a ring, and who stands beside whom means nothing.',
  mistakes: ['Reading meaning into the order of the ring.'],
  space: oneHotSpace,
};
