import { readCorpus } from '../corpus/corpus.ts';
import { countTerms, NO_SWITCHES, termName } from '../corpus/counts.ts';
import { weighCounts } from '../corpus/matrix.ts';
import { type Coordinates, placeQuery } from '../corpus/query.ts';
import { figure, fixed, listed, quoted } from '../phrases.ts';
import { isStopWord } from '../text/stop-words.ts';
import { unitRows } from '../vectors/sparse.ts';
import { topSingular } from '../vectors/svd.ts';
import { isZero, length, pointOf, type Vector } from '../vectors/vector.ts';
import { factor, type Working } from '../vectors/working.ts';
import { denoised, nameByEnds } from './shadow.ts';
import { documentItems, type Item, type Material, type Round, type Space } from './space.ts';

const MOST_TERMS = 2;

type Weights = (term: number) => number | undefined;

function topicSpace({ documents }: Material): Space {
  const corpus = readCorpus(documents);
  const counts = countTerms(corpus, { ...NO_SWITCHES, stopWords: new Set(corpus.types.filter(isStopWord)) });
  const matrix = weighCounts(counts, 'tfidf');
  const units = unitRows(matrix.rows);
  const terms = Array.from({ length: units.width }, (_, term) => termName(counts, term));
  const rows = documents.map((_, row): Coordinates => {
    const [from, to] = [units.starts[row]!, units.starts[row + 1]!];
    return new Map([...units.columns.subarray(from, to)].map((term, at) => [term, units.values[from + at]!]));
  });

  function along(words: Coordinates, weightOf: Weights): number {
    let total = 0;
    words.forEach((value, term) => (total += value * (weightOf(term) ?? 0)));
    return denoised(total);
  }

  const { values, vectors } = topSingular(units, 3);
  // A third topic is held up as height only if it puts nobody underground.
  const heights = rows.map((row) => along(row, (term) => vectors[2]![term]));
  const directions = vectors.slice(0, heights.some(Boolean) && heights.every((height) => height >= 0) ? 3 : 2);
  const vectorOf = (words: Coordinates): Vector => directions.map((topic) => along(words, (term) => topic[term]));
  const names = directions.map((topic) => nameByEnds(terms, topic));
  const worded = rows.filter((row) => row.size > 0).length;

  /** The arithmetic of `along`, largest products first. */
  function products(words: Coordinates, weightOf: Weights): string {
    const parts = [...words]
      .map(([term, value]) => ({ term, value, size: Math.abs(denoised(value * (weightOf(term) ?? 0))) }))
      .filter(({ size }) => size > 0)
      .sort((a, b) => b.size - a.size);
    const shown = parts
      .slice(0, MOST_TERMS)
      .map(({ term, value }) => `${terms[term]} ${figure(value, 2)}\u00a0×\u00a0${factor(weightOf(term)!, 2)}`);
    const rest = parts.length > MOST_TERMS ? ` + ${parts.length - MOST_TERMS} more` : '';
    return parts.length > 0 ? `${shown.join(' + ')}${rest} = ${figure(along(words, weightOf), 2)}` : 'no word, so 0';
  }

  const working = (words: Coordinates): Working['lines'] =>
    directions.map((topic, at) => ({ label: `Topic ${at + 1}`, sum: products(words, (term) => topic[term]) }));

  function read(query: string) {
    const { coordinates, unknown } = placeQuery(matrix, query);
    const size = length([...coordinates.values()]);
    return { words: new Map([...coordinates].map(([term, value]) => [term, value / size])), unknown };
  }
  const rowOf = (item: Item) => rows[item.number - 1]!;

  return {
    items: documentItems(documents, rows.map(vectorOf)),
    dimensions: names,
    measures: ['cosine', 'distance'],
    projection: {
      axes: names,
      project: pointOf,
      kept: worded === 0 ? 1 : Math.min(1, length(values.slice(0, directions.length)) ** 2 / worded),
    },
    queryAs: 'direction',
    place(query) {
      const { words, unknown } = read(query);
      const vector = vectorOf(words);
      const remark =
        unknown.length > 0
          ? `Unknown, since no text has it: ${listed(unknown.map(quoted), 4)}.`
          : isZero(vector)
            ? 'None of its words belongs to these topics, so it stays at the origin.'
            : undefined;
      return { vector, remark, working: working(words) };
    },
    working: (item) => [
      ...working(rowOf(item)),
      { label: 'Strengths', sum: `singular values ${listed(directions.map((_, at) => figure(values[at]!)))}` },
    ],
    column: {
      heading: 'Words',
      cell: (item, query) =>
        fixed(
          along(read(query).words, (term) => rowOf(item).get(term)),
          2,
        ),
      sum: (item, query) => products(read(query).words, (term) => rowOf(item).get(term)),
    },
    evidence(item, query) {
      const shared = [...read(query).words.keys()].filter((term) => rowOf(item).has(term));
      const names = shared.map((term) => quoted(terms[term]!));
      return `they share ${listed(names, 4) || 'no word'}`;
    },
  };
}

export const topics: Round = {
  name: 'Topics (SVD)',
  idea: 'Words that turn up together merge into one axis: a topic.',
  formula: ['topic = sum of (word’s weight in the text × its weight in the topic)'],
  say: 'Every word but the stop words is an axis, weighted by TF-IDF, and each text has length 1. The singular value decomposition finds the few directions that keep most of those vectors. The Words column is the cosine before the merging.',
  mistakes: [
    'Thinking that somebody chose the topics. The labels are only their heaviest words.',
    'Reading a negative coordinate as dislike. It is the other end of a contrast.',
  ],
  space: topicSpace,
};
