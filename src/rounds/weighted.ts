import { counted, figure, isolated, listed, quoted, tuple } from '../phrases.ts';
import { axisName } from '../text/axis.ts';
import { type Tally, tally } from '../text/count.ts';
import { isZero, pointOf } from '../vectors/vector.ts';
import { idf, share, type Weight } from '../vectors/weights.ts';
import type { Working } from '../vectors/working.ts';
import { documentItems, type Material, type Round, type Space } from './space.ts';

/** The axis words' counts under one weighting. */
export function weightedSpace(weight: Weight, { documents, axes }: Pick<Material, 'documents' | 'axes'>): Space {
  const names = axes.map(axisName);
  const tallies = documents.map((document) => tally(document.text, axes));
  const having = axes.map((_, axis) => tallies.filter(({ counts }) => counts[axis]! > 0).length);
  const idfs = having.map((count) => idf(weight, documents.length, count));
  const weigh = ({ counts, total }: Tally) => counts.map((count, axis) => count * share(weight, total) * idfs[axis]!);

  function working(found: Tally): Working['lines'] {
    if (weight === 'count') {
      const counts = found.counts.map((count, axis) => `${isolated(names[axis]!)} ${count}`);
      return [{ label: 'Counts', sum: `${counts.join(', ')}: ${tuple(found.counts)}` }];
    }
    const all = documents.length;
    return weigh(found).map((value, axis) => {
      const rarity = {
        tf: '',
        tfidf: ` × (ln(${all + 1} ÷ ${having[axis]! + 1}) + 1)`,
        'tfidf-plain': ` × ln(${all} ÷ ${having[axis]})`,
      }[weight];
      const sum = `${found.counts[axis]} ÷ ${counted(found.total, 'word')}${rarity} = ${figure(value)}`;
      const idle = found.total === 0 || (rarity && having[axis] === 0);
      return { label: names[axis]!, sum: idle ? 'not used, so 0' : sum };
    });
  }

  function whyZero({ counts }: Tally): string {
    const used = names.filter((_, axis) => counts[axis]! > 0).map(quoted);
    return used.length === 0
      ? `It has none of the words ${listed(names.map(quoted), 6, 'or')}, so it stays at the origin and ranks nothing.`
      : `A word in every document, or in none, weighs nothing. That leaves nothing of ${listed(used)} to rank by.`;
  }

  return {
    items: documentItems(documents, tallies.map(weigh)),
    dimensions: names,
    measures: weight === 'count' ? ['distance', 'cosine'] : ['cosine', 'distance'],
    projection: { axes: names.slice(0, 3), project: pointOf },
    queryAs: weight === 'count' ? 'spot' : 'direction',
    place(query) {
      const found = tally(query, axes);
      const vector = weigh(found);
      return { vector, working: working(found), ...(isZero(vector) && { remark: whyZero(found) }) };
    },
    working: (item) => working(tallies[item.number - 1]!),
  };
}

export const count: Round = {
  name: 'Word counts',
  idea: 'Each word is an axis. A text stands at its counts.',
  formula: ['coordinate = how often the word appears'],
  say: 'Choosing the words chooses the space: a text is only what these axes can see of it.',
  mistakes: ['Counting the title, or a longer word that contains the axis word.'],
  space: (material) => weightedSpace('count', material),
};

export const tf: Round = {
  name: 'Length (TF)',
  idea: 'A long text has more of every word. Divide by its length, and counts become shares.',
  formula: ['tf = count ÷ all the words of the text'],
  say: 'Every count in a text is divided by the same number, so each holder slides along their own twine. No angle changes, and so no cosine does.',
  mistakes: ['Dividing by the axis words only, not by all the words.', 'Expecting the cosine ranking to change.'],
  space: (material) => weightedSpace('tf', material),
};

const IDF_MISTAKES = [
  'Counting occurrences for df. It counts documents, each once.',
  'Using log to base 10. These figures use ln.',
];

export const tfidf: Round = {
  name: 'Rare words (smoothed TF-IDF)',
  idea: 'A word that few documents use tells them apart. Stretch its axis.',
  formula: ['idf = ln((N + 1) ÷ (df + 1)) + 1', 'weight = tf × idf', 'N documents, of which df have the word'],
  say: 'A whole axis stretches at once, so this time people turn as well as slide. The added ones keep every weight above zero: even a word that everybody uses keeps an idf of 1.',
  mistakes: IDF_MISTAKES,
  space: (material) => weightedSpace('tfidf', material),
};

export const tfidfPlain: Round = {
  name: 'Rare words (plain TF-IDF)',
  idea: 'With no smoothing, a word that every document uses weighs nothing at all.',
  formula: ['idf = ln(N ÷ df)', 'weight = tf × idf', 'N documents, of which df have the word'],
  say: 'When df equals N the logarithm is of 1, which is 0, and that axis collapses. Both formulas go by the name TF-IDF, so ask which one a library uses.',
  mistakes: IDF_MISTAKES,
  space: (material) => weightedSpace('tfidf-plain', material),
};
