import { listed } from '../../base/format/lists.ts';
import { counted, figure } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import { quoted } from '../../base/format/strings.ts';
import { memoize } from '../../base/memoize.ts';
import { axisName } from '../../base/text/axis.ts';
import type { Piece } from '../../base/text/marked.ts';
import { keysOf } from '../../base/text/words.ts';
import { ppmiOf } from '../../base/vectors/ppmi.ts';
import { isZero, sum, type Vector } from '../../base/vectors/vector.ts';
import { proposedQuery } from '../../model/exercise/exercise.ts';
import type { CalculationLine, Item, Space } from '../space.ts';
import {
  countWithin,
  DEFAULT_WINDOW,
  othersThan,
  playedWords,
  type Sentence,
  sentencesOf,
  wordItems,
} from './played-words.ts';
import { inNoText, namedCounts } from './remarks.ts';
import type { Material, Round } from './round.ts';

const total = (row: Vector) => row.reduce((a, b) => a + b, 0);

/** Every place where each word stands. */
const occurrencesIn = memoize((sentences: readonly Sentence[]) => {
  const found = new Map<string, { sentence: Sentence; at: number }[]>();
  for (const sentence of sentences) {
    sentence.keys.forEach((key, at) => {
      if (!found.has(key)) found.set(key, []);
      found.get(key)!.push({ sentence, at });
    });
  }
  return found;
});

/** Words, placed by how often each axis word stands near them. */
function cooccurrenceSpace(weight: 'count' | 'ppmi', material: Material): Space {
  const window = material.choice.window ?? DEFAULT_WINDOW;
  const names = material.axes.map(axisName);
  const sentences = sentencesOf(material.documents, material.axes);
  const words = playedWords(material);

  const occurrences = occurrencesIn(sentences);
  const placesOf = (text: string) => [...new Set(keysOf(text))].flatMap((key) => occurrences.get(key) ?? []);

  function rowOf(text: string): Vector {
    const each = placesOf(text).map(({ sentence, at }) =>
      sentence.contexts.map((places) => countWithin(window, at, places)),
    );
    return sum(each, names.length);
  }

  function meetings(item: Item, query: string): number {
    const own = Map.groupBy(placesOf(words[item.number - 1]!), (place) => place.sentence);
    const beside = (sentence: Sentence) => own.get(sentence)?.map((place) => place.at) ?? [];
    return total(placesOf(query).map(({ sentence, at }) => countWithin(window, at, beside(sentence))));
  }

  // The sums are those of the class's own table, so that the class can check them.
  const rows = words.map(rowOf);
  const columns = sum(rows, names.length);
  const all = total(columns);
  const weigh = (row: Vector) =>
    weight === 'count'
      ? row
      : row.map((met, axis) => (columns[axis] ? ppmiOf(met, total(row), columns[axis], all) : 0));

  function calculation(row: Vector): CalculationLine[] {
    if (weight === 'count') {
      const reach = message('cooccurrence.reach', { window });
      return [
        { label: message('cooccurrence.window'), sum: reach },
        { label: message('cooccurrence.neighbours'), sum: namedCounts(names, row) },
      ];
    }
    return weigh(row).map((value, axis) => {
      const ratio = `log₂(${row[axis]} × ${all} ÷ (${total(row)} × ${columns[axis]}))`;
      const worked = value > 0 ? notation`${ratio} = ${figure(value)}` : message('ppmi.negative', { ratio });
      return { label: names[axis]!, sum: row[axis] && columns[axis] ? worked : message('ppmi.never-met') };
    });
  }

  function whyZero(row: Vector): Text | undefined {
    if (!isZero(row)) return isZero(weigh(row)) ? message('ppmi.only-chance') : undefined;
    return message('cooccurrence.alone', { words: listed(names.map(quoted), 3, 'disjunction') });
  }

  function windows(item: Item) {
    return placesOf(words[item.number - 1]!).map(({ sentence, at }) => {
      const { text, words: spans } = sentence;
      const [first, last] = [spans[Math.max(0, at - window)]!, spans[Math.min(spans.length - 1, at + window)]!];
      const pieces = spans.slice(spans.indexOf(first), spans.indexOf(last) + 1).flatMap((span): Piece[] => {
        const place = spans.indexOf(span);
        const axis = place === at ? -1 : sentence.contexts.findIndex((places) => places.includes(place));
        const gap = span === last ? '' : text.slice(span.end, spans[place + 1]!.start);
        return [
          {
            text: text.slice(span.start, span.end),
            window: place === at ? 'centre' : 'inside',
            ...(axis >= 0 && { axis }),
          },
          { text: gap, window: 'inside' },
        ];
      });
      const counts = sentence.contexts.map((places) => countWithin(window, at, places));
      return { before: text.slice(0, first.start), pieces, after: text.slice(last.end), counts };
    });
  }

  const items = wordItems(words, rows.map(weigh));
  return {
    items,
    dimensions: names,
    measures: ['cosine', 'distance'],
    queryAs: 'spot',
    ...(weight === 'count' ? { windows } : { counts: rows }),
    queries: () =>
      words
        .filter((_, at) => !isZero(items[at]!.vector))
        .slice(0, 1)
        .map(proposedQuery),
    obstacle() {
      const idle = items.filter((item) => isZero(item.vector));
      if (idle.length * 3 <= items.length && items.length > 2) return undefined;
      return {
        text: `Only ${items.length - idle.length} of the ${counted(items.length, 'word')} that students play keep company with an axis word.`,
        remedy: 'Type other words below, widen the window, or choose commoner axis words.',
      };
    },
    place(query) {
      const row = rowOf(query);
      const among = othersThan(keysOf(query), words);
      const unknown = [...new Set(keysOf(query))].filter((key) => !occurrences.has(key));
      return { vector: weigh(row), among, calculation: calculation(row), remark: inNoText(unknown) ?? whyZero(row) };
    },
    calculation: (item) => calculation(rows[item.number - 1]!),
    column: {
      heading: message('cooccurrence.met'),
      cell: (item, query) => figure(meetings(item, query)),
      sum: (item, query) => message('cooccurrence.meetings', { met: meetings(item, query), window }),
    },
    evidence(item, query) {
      const asked = weigh(rowOf(query));
      const both = names.filter((_, axis) => asked[axis]! > 0 && item.vector[axis]! > 0).map(quoted);
      return message('cooccurrence.evidence', { met: meetings(item, query), shared: both.length, words: listed(both) });
    },
  };
}

export const cooccurrence: Round = {
  kind: 'cooccurrence',
  name: message('cooccurrence.name'),
  idea: message('cooccurrence.idea'),
  formula: [message('cooccurrence.formula')],
  task: message('cooccurrence.task'),
  say: message('cooccurrence.say'),
  mistakes: [message('cooccurrence.mistake-1'), message('cooccurrence.mistake-2')],
  settings: ['window'],
  space: (material) => cooccurrenceSpace('count', material),
};

export const ppmi: Round = {
  kind: 'ppmi',
  name: message('ppmi.name'),
  idea: message('ppmi.idea'),
  formula: [message('ppmi.formula-1'), message('ppmi.formula-2')],
  task: message('ppmi.task'),
  say: message('ppmi.say'),
  mistakes: [message('ppmi.mistake-1'), message('ppmi.mistake-2')],
  space: (material) => cooccurrenceSpace('ppmi', material),
};
