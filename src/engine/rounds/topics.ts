import { range } from 'd3';
import { joined, listedNumbers } from '../../base/format/lists.ts';
import { factor, figure, fixed, percent } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import { languageOfTexts } from '../../base/text/language.ts';
import { stopWordsIn } from '../../base/text/stop-lists.ts';
import { unitRows } from '../../base/vectors/sparse.ts';
import { topSingular } from '../../base/vectors/svd.ts';
import { dot, isZero, length, unit, type Vector } from '../../base/vectors/vector.ts';
import { proposedQuery } from '../../model/exercise/exercise.ts';
import { denoised } from '../matrix/axis-ends.ts';
import { readCorpus } from '../matrix/corpus.ts';
import { countTerms, NO_SWITCHES, termName } from '../matrix/counts.ts';
import { weighCounts } from '../matrix/matrix.ts';
import { type Coordinates, placeQuery } from '../matrix/query.ts';
import { type CalculationLine, documentItems, type Item, type Space } from '../space.ts';
import { inNoText, shared } from './remarks.ts';
import type { Material, Round } from './round.ts';

const MOST_TERMS = 2;
const MOST_MERGED = 5;
/** A text with this cosine has been found, though it lacks the query's words. */
const BRIDGED = 0.8;

type Weights = (term: number) => number | undefined;

function topicSpace({ documents }: Material): Space {
  const corpus = readCorpus(documents);
  const counts = countTerms(corpus, { ...NO_SWITCHES, stopWords: stopWordsIn(languageOfTexts(documents)) });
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
  const names = directions.map((_, at) => message('topics.topic', { number: at + 1 }));
  const worded = rows.filter((row) => row.size > 0).length;

  const kept = Math.min(1, length(values.slice(0, directions.length)) ** 2 / worded);
  const weightsOf = (term: number) => directions.map((topic) => topic[term]!);
  /** Of the terms that more than one text has. */
  const heaviest = range(terms.length)
    .filter((term) => counts.having[term]! > 1)
    .sort((a, b) => length(weightsOf(b)) - length(weightsOf(a)))
    .slice(0, MOST_MERGED);

  function merging() {
    // Terms that point the same way stand side by side.
    const bearing = (term: number) => Math.atan2(weightsOf(term)[1]!, weightsOf(term)[0]!);
    const shown = heaviest.toSorted((a, b) => bearing(a) - bearing(b));
    return {
      terms: shown.map((term) => terms[term]!),
      before: rows.map((row) => shown.map((term) => row.get(term) ?? 0)),
      after: rows.map((row) => shown.map((term) => dot(vectorOf(row), weightsOf(term)))),
    };
  }

  /** The arithmetic of `along`, largest products first. */
  function products(words: Coordinates, weightOf: Weights): Text {
    const parts = [...words]
      .map(([term, value]) => ({ term, value, size: Math.abs(denoised(value * (weightOf(term) ?? 0))) }))
      .filter(({ size }) => size > 0)
      .sort((a, b) => b.size - a.size);
    const shown = parts
      .slice(0, MOST_TERMS)
      .map(
        ({ term, value }) => notation`${terms[term]!} ${figure(value, 2)}\u00a0×\u00a0${factor(weightOf(term)!, 2)}`,
      );
    if (parts.length === 0) return message('topics.no-word');
    const rest = parts.length > MOST_TERMS && message('format.more', { count: parts.length - MOST_TERMS });
    return notation`${joined([...shown, rest], ' + ')} = ${figure(along(words, weightOf), 2)}`;
  }

  const calculation = (words: Coordinates): CalculationLine[] =>
    directions.map((topic, at) => ({
      label: message('topics.topic', { number: at + 1 }),
      sum: products(words, (term) => topic[term]),
    }));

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
    remark: worded > 0 ? message('topics.kept', { kept: percent(kept) }) : undefined,
    merging,
    queries(given) {
      const bridged = (text: string) => {
        const { words } = read(text);
        const unshared = rows.filter((row) => ![...words.keys()].some((term) => row.has(term)));
        return unshared.some((row) => dot(unit(vectorOf(row)) ?? [], unit(vectorOf(words)) ?? [0, 0, 0]) > BRIDGED);
      };
      const telling = given.filter(({ text }) => bridged(text));
      const own = heaviest.map((term) => terms[term]!);
      return telling.length > 0 ? telling : [...own.filter(bridged), ...own].slice(0, 1).map(proposedQuery);
    },
    obstacle: () =>
      heaviest.length > 1
        ? undefined
        : {
            text: 'The texts share too few words for any to merge.',
            remedy: 'Use several texts on each of two subjects.',
          },
    queryAs: 'direction',
    place(query) {
      const { words, unknown } = read(query);
      const vector = vectorOf(words);
      const nowhere = message('topics.nowhere');
      const remark = inNoText(unknown) ?? (isZero(vector) ? nowhere : undefined);
      return { vector, remark, calculation: calculation(words) };
    },
    calculation: (item) => [
      ...calculation(rowOf(item)),
      {
        label: message('topics.strengths'),
        sum: message('topics.singular-values', {
          values: listedNumbers(directions.map((_, at) => figure(values[at]!))),
        }),
      },
    ],
    column: {
      heading: message('topics.words'),
      cell: (item, query) =>
        fixed(
          along(read(query).words, (term) => rowOf(item).get(term)),
          2,
        ),
      sum: (item, query) => products(read(query).words, (term) => rowOf(item).get(term)),
    },
    evidence(item, query) {
      const both = [...read(query).words.keys()].filter((term) => rowOf(item).has(term));
      return shared(both.map((term) => terms[term]!));
    },
  };
}

export const topics: Round = {
  kind: 'topics',
  name: message('topics.name'),
  idea: message('topics.idea'),
  formula: [message('topics.formula')],
  say: message('topics.say'),
  mistakes: [message('topics.mistake-1'), message('topics.mistake-2')],
  space: topicSpace,
};
