import { labelled, listedNumbers } from '../../base/format/lists.ts';
import { figure, fixed, tuple } from '../../base/format/numbers.ts';
import { message, notation } from '../../base/format/phrase.ts';
import { degreesOf } from '../../base/vectors/measures.ts';
import { length } from '../../base/vectors/vector.ts';
import { ranking, runQuery } from '../../engine/query.ts';
import { examplesOf } from '../examples.ts';
import { ANSWERS } from '../facts.ts';
import { anglesOf } from '../parts/flat-figures.ts';
import { rankingTable } from '../parts/rankings.ts';
import { queryHeading } from '../parts/spots.ts';
import { cosineSums, products, quotient } from '../parts/sums.ts';
import { openQuestion } from '../parts/votes.ts';
import { SECTION_NAMES } from '../sections.ts';
import { aside, blocksFigure, callout, formula, lead, matrixOn, others, TIMER } from '../slide.ts';
import { isDiscovery, PRIORITY, type StepKind } from '../step.ts';
import { countsFigure } from './count.ts';

// Two strings make an angle; the dot product finds it; and it orders the texts as the tape does.

export const angle: StepKind = (lesson, stage) => {
  const example = isDiscovery(lesson, stage, 'unit') && examplesOf(lesson).angled;
  if (!example) return [];
  const { query, vector, item, cosine } = example;
  const { walked } = stage;
  const result = runQuery(stage.space, query.text);
  const ranked = ranking(result, 'cosine');
  const name = queryHeading(query.text);
  const own = ranked.filter((place) => place.item === item);
  const wider = ranked.filter((place) => place.cosine < cosine - 0.1).slice(0, 1);
  const pair = anglesOf(name, [...own, ...wider]);
  const values = { query: name, label: item.label, degrees: figure(degreesOf(cosine), 0) };
  const shared = { section: SECTION_NAMES.angle, priority: PRIORITY.always };
  const cosines = () =>
    notation`${listedNumbers(
      ranked.map((place) => labelled(place.item.label, fixed(place.cosine, 2))),
      12,
    )}.`;
  const definition = message('cosine.formula');
  const question = message('own-cosine.question', { query: name });

  return [
    {
      ...shared,
      id: 'angle',
      title: walked ? message('angle.title') : message('angle.title-on-paper'),
      seconds: 45,
      needs: [ANSWERS.spots(stage)],
      reveals: ['angle'],
      slide: () => ({
        figure: {
          ...pair,
          ticks: pair.items.map(({ at }) => ({ at, label: notation`${figure(at, 0)}°` })),
          chords: true,
        },
        blocks: [
          ...lead(message('angle.lead')),
          ...aside(message('angle.nearer')),
          ...callout(message('angle.size', values)),
        ],
      }),
      notes: () => ({
        say: walked ? message('angle.say', values) : message('angle.say-on-paper', values),
        answer: message('angle.size', values),
      }),
    },
    {
      ...shared,
      id: 'dot-product',
      title: message('dot.title'),
      seconds: 60,
      needs: ['angle'],
      reveals: ['dot'],
      slide: () => ({
        figure: blocksFigure(
          matrixOn(stage, [
            { label: message('dot.query'), values: [...vector] },
            { label: item.label, values: [...item.vector] },
            { label: '×', values: vector.map((value, axis) => value * item.vector[axis]!), strong: true },
          ]),
        ),
        blocks: [
          ...lead(message('dot.lead')),
          formula(products(vector, item.vector)),
          ...aside(message('dot.meaning')),
        ],
      }),
      notes: () => ({
        say: message('dot.say', { label: item.label }),
        answer: products(vector, item.vector),
      }),
    },
    {
      ...shared,
      id: 'cosine',
      title: message('cosine.title'),
      seconds: 45,
      needs: ['angle', 'dot'],
      reveals: ['cosine', 'similarity'],
      slide: () => ({
        figure: anglesOf(name, own, 'cosines'),
        blocks: [
          formula(definition, quotient(vector, item.vector)),
          ...lead(message('cosine.lead')),
          ...callout(message('cosine.higher')),
        ],
      }),
      notes: () => ({
        say: message('cosine.say', { degrees: values.degrees }),
        answer: quotient(vector, item.vector),
        mistakes: [message('cosine.mistake')],
      }),
    },
    {
      ...shared,
      id: 'own-cosine',
      title: message('own-cosine.title'),
      seconds: 120,
      priority: 4,
      needs: ['cosine'],
      asks: [ANSWERS.to('own-cosine')],
      timer: true,
      task: { kind: 'work', question, sums: cosineSums(vector), fromCounts: true },
      slide: () => ({
        figure: countsFigure(stage),
        blocks: [
          ...lead(question),
          formula(definition),
          ...aside(message('own-cosine.length', { point: tuple(vector), length: figure(length(vector), 2) })),
          TIMER,
        ],
      }),
      notes: () => ({
        say: message('own-cosine.say', { label: item.label }),
        answer: cosines(),
        mistakes: [message('own-cosine.mistake')],
      }),
    },
    {
      ...shared,
      id: 'same-order',
      title: walked ? message('order.title') : message('order.title-on-paper'),
      seconds: 60,
      priority: 1,
      needs: ['cosine'],
      reveals: [ANSWERS.to('own-cosine')],
      slide() {
        const { rows, ...ranks } = rankingTable(stage, result, ['angle', walked ? 'tape' : 'chord', 'score']);
        const shown = rows.slice(0, 6).map((row) => ({ ...row, title: '' }));
        return {
          figure: anglesOf(name, ranked),
          blocks: [
            {
              kind: 'rankings',
              tables: [{ ...ranks, heading: '', rows: shown }],
              ...others(rows.length - shown.length),
            },
            ...lead(message('order.lead')),
          ],
        };
      },
      notes: () => ({
        say: message('order.say'),
        answer: cosines(),
      }),
    },
    openQuestion(
      {
        ...shared,
        id: 'cheating',
        title: message('cheating.title'),
        seconds: 150,
        priority: PRIORITY.spare + 1,
        needs: ['cosine'],
      },
      message('cheating.question', { query: name }),
      () => ({
        say: message('cheating.say'),
        answer: message('cheating.answer', { point: tuple(vector) }),
      }),
      () => ({ figure: anglesOf(name, ranked) }),
    ),
  ];
};
