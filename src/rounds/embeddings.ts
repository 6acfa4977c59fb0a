import { fixed, listed, quoted } from '../phrases.ts';
import { type Axis, axisName } from '../text/axis.ts';
import { dot, isZero, scaled, sum, unit, type Vector } from '../vectors/vector.ts';
import { type Meaning, meaningOf, meanOf, neighboursOf } from './meaning.ts';
import { denoised, nameByEnds, shadowOf, widestDirections } from './shadow.ts';
import {
  documentItems,
  type Material,
  othersThan,
  type Placement,
  type Projection,
  type Round,
  type Space,
  wordItems,
} from './space.ts';
import { DIMENSIONS, type WordVectors, wordVectorsIn } from './word-vectors.ts';

/** The directions that a lesson names, such as "woman − man". The second is turned square to the first. */
function namedFloor(points: readonly Vector[], axes: readonly Axis[], vectors: WordVectors): Projection | null {
  const names = axes.slice(0, 2).map(axisName);
  const [first, second] = names.map((name) => unit(meaningOf(name, vectors).vector));
  const square = first && second && unit(sum([second, scaled(first, -dot(first, second))], DIMENSIONS).map(denoised));
  return first && square ? shadowOf(points, [first, square], names) : null;
}

function widestFloor(meanings: readonly Meaning[], vectors: WordVectors): Projection {
  const points = meanings.map((meaning) => meaning.vector);
  const words = [...new Set(meanings.flatMap((meaning) => meaning.known))];
  const directions = widestDirections(points);
  const weights = (direction: Vector) => words.map((word) => dot(vectors.get(word)!, direction));
  const names = directions.map((direction) => nameByEnds(words, weights(direction)));
  return shadowOf(points, directions, names);
}

const unknownWords = (words: readonly string[]) =>
  words.length > 0 ? `Unknown to these vectors: ${listed(words.map(quoted), 3)}.` : undefined;

function embeddingSpace({ documents, choice, wordVectors }: Material): Space {
  const vectors = wordVectorsIn(wordVectors!);
  const words = choice.words?.length ? choice.words : null;
  const meanings = (words ?? documents.map((document) => document.text)).map((text) => meanOf(text, vectors));
  const points = meanings.map((meaning) => meaning.vector);
  const items = words ? wordItems(words, points) : documentItems(documents, points);

  function place(query: string): Placement {
    const { vector, path, known, unknown, working } = meaningOf(query, vectors);
    if (isZero(vector))
      return { vector, remark: unknownWords(unknown) ?? 'It comes to nothing, so it stays at the origin.' };
    const near = neighboursOf(query, vectors).map(({ word, cosine }) => `${word} ${fixed(cosine, 2)}`);
    const remark = [unknownWords(unknown), `Nearest of all common words: ${near.join(', ')}.`];
    return {
      vector,
      path,
      working: working(),
      remark: remark.filter(Boolean).join(' '),
      ...(words && { among: othersThan(known, items) }),
    };
  }

  return {
    items,
    dimensions: Array.from({ length: DIMENSIONS }, (_, axis) => `number ${axis + 1}`),
    measures: ['cosine', 'distance'],
    projection: (choice.axes && namedFloor(points, choice.axes, vectors)) ?? widestFloor(meanings, vectors),
    queryAs: 'spot',
    remark: unknownWords([...new Set(meanings.flatMap((meaning) => meaning.unknown))]),
    place,
    working: (item) => meanings[item.number - 1]!.working(),
    ...(!words && {
      evidence(item, query) {
        const { known } = meanings[item.number - 1]!;
        const shared = meaningOf(query, vectors).known.filter((word) => known.includes(word));
        return `they share ${listed(shared.map(quoted), 4) || 'no word'}`;
      },
    }),
  };
}

export const embeddings: Round = {
  name: 'Embeddings',
  idea: 'A program read billions of words, and placed each one by the company it keeps.',
  formula: ['a word = 100 numbers', 'a text = the mean of its words'],
  say: 'These are real GloVe vectors, each scaled to length 1. Nobody chose what the 100 numbers stand for. They carry the habits of the text they came from, stereotypes included: try doctor − man + woman.',
  mistakes: [
    'Trusting the tape. The floor shows 2 directions out of 100.',
    'Taking near to mean the same. Opposites such as hot and cold keep the same company.',
  ],
  space: embeddingSpace,
};
