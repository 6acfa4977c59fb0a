import { formatLength } from '../../base/format/lengths.ts';
import { joined, labelled, listedNumbers } from '../../base/format/lists.ts';
import { fixed, tuple } from '../../base/format/numbers.ts';
import { message, notation } from '../../base/format/phrase.ts';
import { length } from '../../base/vectors/vector.ts';
import { matchesOf, ranking } from '../../engine/query.ts';
import { examplesOf } from '../examples.ts';
import { ANSWERS } from '../facts.ts';
import { rulerOf } from '../parts/flat-figures.ts';
import { floorFigure, plainMarkers, trianglesBetween } from '../parts/plots.ts';
import { MEASURE_NAMES } from '../parts/rankings.ts';
import { distanceSums, gapsBetween, rootSum } from '../parts/sums.ts';
import { SECTION_NAMES } from '../sections.ts';
import { aside, formula, lead, table, TIMER } from '../slide.ts';
import { isDiscovery, PRIORITY, type StepKind } from '../step.ts';
import { rowOf } from '../table.ts';

export const euclidean: StepKind = (lesson, stage) => {
  const pair = isDiscovery(lesson, stage) && examplesOf(lesson).apart;
  if (!pair) return [];
  const [a, b] = pair;
  const gaps = gapsBetween(a.vector, b.vector);
  const level = gaps.slice(0, 2);
  const shared = { section: SECTION_NAMES.near, needs: [ANSWERS.spots(stage)] };
  const tape = formatLength(length(gaps) * stage.plan.metresPerUnit, stage.room);
  const question = message('distance.yours', { label: a.label });
  // Apart from the question, which the sheet prints before anybody has counted.
  const given = message('distance.given', { label: a.label, point: tuple(a.vector) });
  const fromFirst = () =>
    ranking(
      {
        matches: matchesOf(
          a.vector,
          stage.space.items.filter((item) => item !== a),
        ),
      },
      'distance',
    );
  const answer = () =>
    notation`${listedNumbers(
      fromFirst().map((place) => labelled(place.item.label, fixed(place.distance, 2))),
      12,
    )}.`;
  return [
    {
      ...shared,
      id: 'distance',
      title: message('distance.title', { first: a.label, second: b.label }),
      seconds: 90,
      priority: 3,
      reveals: ['euclidean'],
      slide() {
        const [one, other] = plainMarkers(stage, pair).map((marker, at) => ({
          ...marker,
          label: tuple(pair[at]!.vector),
        }));
        return {
          figure: floorFigure(stage, { markers: [one!, other!] }, trianglesBetween(stage, one!, other!)),
          blocks: [...lead(message('distance.lead')), formula(rootSum(gaps)), ...aside(message('distance.name'))],
        };
      },
      notes: () => ({
        say: joined([
          message('distance.say', { level: rootSum(level) }),
          gaps.length > 2 && message('distance.say-upright', { whole: rootSum([length(level), gaps[2]!]) }),
          stage.walked && message('distance.say-tape', { tape }),
        ]),
        answer: rootSum(gaps),
        mistakes: [message('distance.mistake')],
      }),
    },
    {
      ...shared,
      id: 'own-distance',
      title: message('distance.work-title'),
      seconds: 90,
      priority: PRIORITY.spare,
      needs: ['euclidean', ...shared.needs],
      asks: [ANSWERS.to('own-distance')],
      timer: true,
      task: { kind: 'work', question, sums: distanceSums(a.vector), fromCounts: true },
      slide: () => ({ blocks: [...lead(joined([question, given])), ...aside(message('distance.lead')), TIMER] }),
      notes: () => ({ say: message('distance.work-say', { label: a.label }), answer: answer() }),
    },
    {
      ...shared,
      id: 'own-distance-answer',
      title: message('distance.check-title', { label: a.label }),
      seconds: 30,
      priority: PRIORITY.spare,
      group: 'own-distance',
      reveals: [ANSWERS.to('own-distance')],
      slide: () => ({
        figure: rulerOf(a.label, fromFirst()),
        blocks: [
          table(
            [MEASURE_NAMES.distance],
            fromFirst().map(({ item, distance }) => rowOf(item, item.title || item.label, fixed(distance, 2))),
          ),
        ],
      }),
      notes: () => ({ say: message('distance.check-say'), answer: answer() }),
    },
  ];
};
