// Every word an axis: what counts as a word, and what happens to the matrix on a real corpus.
import { range } from 'd3';
import { COLON, joined, listed } from '../../base/format/lists.ts';
import { fixed, percent, thousands } from '../../base/format/numbers.ts';
import { message, type Text } from '../../base/format/phrase.ts';
import { opening, quoted } from '../../base/format/strings.ts';
import { keysOf } from '../../base/text/words.ts';
import { rank } from '../../base/vectors/ranking.ts';
import { times, unitRows } from '../../base/vectors/sparse.ts';
import { length } from '../../base/vectors/vector.ts';
import { termName } from '../../engine/matrix/counts.ts';
import { matrixWindow, weighCounts } from '../../engine/matrix/matrix.ts';
import { placeQuery } from '../../engine/matrix/query.ts';
import type { Item } from '../../engine/space.ts';
import { ANSWERS } from '../facts.ts';
import { chipsOf } from '../parts/flat-figures.ts';
import { MEASURE_NAMES } from '../parts/rankings.ts';
import { queryHeading } from '../parts/spots.ts';
import { questionSteps } from '../parts/votes.ts';
import { sectionOf } from '../sections.ts';
import { aside, type Bar, blocksFigure, callout, credit, type Figure, lead, type SlideBlock, TIMER } from '../slide.ts';
import { PRIORITY, type StepKind } from '../step.ts';
import { lettered, type Sum } from '../task.ts';
import { beginsRound, exampleIn, roundStepId } from './further-round.ts';

export const tokens: StepKind = (lesson, stage) => {
  const item = stage.space.sample && beginsRound(lesson, stage) && exampleIn(stage);
  if (!item) return [];
  const keysIn = ({ number }: Item) => keysOf(lesson.exercise.documents[number - 1]!.text);
  const text = opening(lesson.exercise.documents[item.number - 1]!.text, 130);
  const [id, keys] = [roundStepId(lesson, stage, 'tokens'), keysOf(text)];
  const shared = { section: sectionOf(lesson, stage), priority: PRIORITY.always };
  const passage: SlideBlock = { kind: 'passage', title: [], text: [{ text }] };
  const sizes = message('tokens.sizes', { tokens: keys.length, types: new Set(keys).size });
  const question = message('tokens.question');
  const sumOf = (label: Text, piecesOf: (keys: string[]) => string[]): Sum => ({
    label,
    blank: '_',
    hint: message('tokens.hint'),
    solve(own) {
      const pieces = piecesOf(keysIn(own));
      return { answer: [pieces.length], working: joined([`${pieces.length}`, listed(pieces, 30)], COLON) };
    },
  });
  return [
    {
      ...shared,
      id,
      title: message('tokens.title'),
      seconds: 90,
      timer: true,
      asks: [ANSWERS.to(id)],
      task: {
        kind: 'work',
        question,
        sums: [
          sumOf(message('tokens.all'), (all) => all),
          sumOf(message('tokens.different'), (all) => [...new Set(all)]),
        ],
      },
      slide: () => ({ blocks: [passage, ...lead(question), TIMER] }),
      notes: () => ({
        say: message('tokens.say'),
        answer: sizes,
      }),
    },
    {
      ...shared,
      id: `${id}-answer`,
      title: message('tokens.rule-title'),
      seconds: 45,
      follows: id,
      reveals: [ANSWERS.to(id)],
      slide: () => ({
        blocks: [
          passage,
          {
            kind: 'chips',
            groups: [
              {
                label: '',
                chips: [...Map.groupBy(keys, (key) => key)].map(([key, all]) => ({ text: key, count: all.length })),
              },
            ],
          },
          ...callout(sizes),
          ...aside(message('tokens.hint')),
        ],
      }),
      notes: () => ({ say: message('tokens.rule-say'), answer: sizes }),
    },
  ];
};

/** A guess among some round numbers. The right one is the nearest, by ratio. */
function guessAmong(options: number[], format: (value: number) => Text, value: () => number) {
  const off = (option: number) => Math.abs(Math.log(option / value()));
  return {
    choices: lettered(options.map(format)),
    right: () => [options.indexOf(options.toSorted((a, b) => off(a) - off(b))[0]!) + 1],
  };
}

export const sampleCorpus: StepKind = (lesson, stage) => {
  const { sample } = stage.space;
  if (!sample || !beginsRound(lesson, stage)) return [];
  const { title, author, origin, query, titles, counts } = sample();
  const source = message('corpus.credit', { title, author, origin });
  const { corpus, frequencies, having } = counts;
  const [tokens, types] = [corpus.tokens.length, frequencies.length];
  const section = message('section.corpus', { title });
  const idOf = (name: string) => roundStepId(lesson, stage, name);
  const shared = { section, priority: 2, needs: [ANSWERS.spots(stage)] };
  const filled = () => counts.cells.length / (types * corpus.size);

  function corner(): Figure {
    const columns = [0, 30, 300, 3000].filter((term) => term < types);
    const matrix = weighCounts(counts, 'count');
    const rows = range(Math.min(6, corpus.size)).map((row) => ({
      label: `${row + 1}`,
      values: columns.map(
        (term) => matrixWindow(matrix, { from: row, count: 1 }, { from: term, count: 1 }).cells[0]![0]!,
      ),
    }));
    const more = message('corpus-zeros.size', { rows: corpus.size, columns: types });
    return blocksFigure({
      kind: 'matrix',
      columns: columns.map((term) => termName(counts, term)),
      axes: 0,
      rows,
      places: 0,
      shaded: true,
      more,
    });
  }

  /** The words of the last document that no other has. */
  function unseen() {
    const own = [...counts.columns.subarray(counts.starts[corpus.size - 1], counts.starts[corpus.size])];
    return { all: own.length, words: own.filter((term) => having[term] === 1).map((term) => termName(counts, term)) };
  }

  function results(): Bar[] {
    const matrix = weighCounts(counts, 'tfidf');
    const asked = new Float64Array(types);
    placeQuery(matrix, query).coordinates.forEach((value, term) => (asked[term] = value));
    const cosines = times(unitRows(matrix.rows), asked).map((product) => product / length([...asked]));
    return rank(cosines, 'highest', 5).map(({ index, score }, at) => ({
      label: titles[index]!,
      strong: at === 0,
      values: [{ size: score, label: fixed(score, 2) }],
    }));
  }

  const once = frequencies.filter((frequency) => frequency === 1).length;
  const ranks = [...new Set(range(121).map((step) => Math.round(types ** (step / 120))))];
  const sizes = { title, tokens, types };
  return [
    ...questionSteps({
      ...shared,
      ...guessAmong([1500, 15_000, 150_000], thousands, () => types),
      id: idOf('types'),
      title: message('corpus-types.title'),
      question: message('corpus-types.question', sizes),
      explanation: () => message('corpus-types.why', sizes),
      say: source,
      then: () => message('corpus-types.then'),
    }),
    ...questionSteps({
      ...shared,
      ...guessAmong([0.9, 0.4, 0.04], (share) => percent(1 - share), filled),
      id: idOf('zeros'),
      title: message('corpus-zeros.title'),
      question: message('corpus-zeros.question'),
      result: corner,
      explanation: () => message('corpus-zeros.why', { share: percent(1 - filled(), 1) }),
      say: message('corpus-zeros.say'),
      then: () => message('corpus-zeros.then'),
    }),
    {
      ...shared,
      id: idOf('zipf'),
      title: message('corpus-zipf.title'),
      seconds: 75,
      slide: () => ({
        figure: {
          kind: 'zipf',
          points: ranks.map((place) => ({
            rank: place,
            frequency: frequencies[place - 1]!,
            word: termName(counts, place - 1),
          })),
        },
        blocks: [
          ...lead(message('corpus-zipf.lead')),
          ...aside(message('corpus-zipf.once', { share: percent(once / types) })),
          ...credit(source),
        ],
      }),
      notes: () => ({
        say: message('corpus-zipf.say'),
        answer: message('corpus-zipf.answer', { word: quoted(termName(counts, 0)) }),
      }),
    },
    ...questionSteps({
      ...shared,
      ...guessAmong(
        [0.001, 0.07, 0.5],
        (share) => percent(share, Number(share < 0.01)),
        () => unseen().words.length / unseen().all,
      ),
      id: idOf('unseen'),
      title: message('corpus-unseen.title'),
      question: message('corpus-unseen.question'),
      result: () => blocksFigure({ kind: 'chips', groups: [chipsOf(titles.at(-1)!, unseen().words, undefined, 12)] }),
      explanation: () => message('corpus-unseen.why', { count: unseen().words.length, all: unseen().all }),
      say: message('corpus-unseen.say'),
      then: () => message('corpus-unseen.then'),
    }),
    {
      ...shared,
      id: idOf('search'),
      title: message('corpus-search.title', { query: queryHeading(query) }),
      seconds: 60,
      slide: () => ({
        figure: blocksFigure({ kind: 'bars', series: [MEASURE_NAMES.cosine], rows: results() }),
        blocks: lead(message('corpus-search.lead', sizes)),
      }),
      notes: () => ({
        say: message('corpus-search.say'),
        answer: message('corpus-search.answer'),
      }),
    },
  ];
};
