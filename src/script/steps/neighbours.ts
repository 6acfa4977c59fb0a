import { joined, SEMICOLON } from '../../base/format/lists.ts';
import { figure, fixed } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import type { Lesson, Stage } from '../../engine/lesson.ts';
import { closestPairs } from '../../engine/neighbours.ts';
import { fullName, namesOf } from '../../engine/space.ts';
import { ANSWERS } from '../facts.ts';
import { floorFigure, markerId, plainMarkers } from '../parts/plots.ts';
import { MEASURE_NAMES } from '../parts/rankings.ts';
import { openQuestion } from '../parts/votes.ts';
import { SECTION_NAMES } from '../sections.ts';
import { lead, table } from '../slide.ts';
import { isDiscovery, type StepKind } from '../step.ts';

// Who is close to whom: the question, and then the closest pairs.
const hasNeighbours = (lesson: Lesson, stage: Stage) => isDiscovery(lesson, stage) && stage.space.items.length > 1;

function answerOn(stage: Stage): Text {
  const pairs = closestPairs(stage, 3).map(
    (pair) => notation`${namesOf([pair.other, pair.item])} (${figure(pair[stage.measure], 2)})`,
  );
  return message('neighbours.answer', { pairs: joined(pairs, SEMICOLON) });
}

export const neighbours: StepKind = (lesson, stage) => {
  if (!hasNeighbours(lesson, stage)) return [];
  const question = stage.walked ? message('neighbours.question') : message('neighbours.question-on-paper');
  const { items } = stage.space;
  return [
    openQuestion(
      {
        id: `${stage.id}-neighbours`,
        section: SECTION_NAMES.near,
        title: message('neighbours.title'),
        seconds: 60,
        priority: 4,
        needs: [ANSWERS.spots(stage)],
        asks: [ANSWERS.to('closest')],
      },
      question,
      ({ isLecture }) => ({
        say: isLecture ? message('neighbours.say-lecture') : message('neighbours.say'),
        answer: answerOn(stage),
        mistakes: stage.plan.axes.length > 2 ? [message('neighbours.mistake')] : [],
      }),
      () => ({ figure: floorFigure(stage, { markers: plainMarkers(stage, items, items.length > 8 ? [] : items) }) }),
    ),
  ];
};

export const closest: StepKind = (lesson, stage) => {
  if (!hasNeighbours(lesson, stage)) return [];
  const nearest = () => closestPairs(stage, 1)[0]!;
  return [
    {
      id: `${stage.id}-closest`,
      section: SECTION_NAMES.near,
      title: message('neighbours.closest'),
      seconds: 45,
      priority: 4,
      group: `${stage.id}-neighbours`,
      needs: [ANSWERS.spots(stage)],
      reveals: [ANSWERS.to('closest')],
      slide() {
        const { item, other } = nearest();
        const rows = closestPairs(stage, 3).map((pair) => ({
          items: [pair.other.number, pair.item.number],
          cells: [namesOf([pair.other, pair.item]), fixed(pair.distance, 2)],
        }));
        const markers = plainMarkers(stage, stage.space.items, [item, other]);
        return {
          figure: floorFigure(stage, {
            markers,
            links: [{ kind: 'measure', from: markerId(other), to: markerId(item) }],
          }),
          blocks: [
            table([MEASURE_NAMES.distance], rows),
            ...lead(message('neighbours.lead', { first: other.label, second: item.label })),
          ],
        };
      },
      notes: () => ({
        say: message('neighbours.closest-say', {
          first: fullName(nearest().other),
          second: fullName(nearest().item),
        }),
        answer: answerOn(stage),
      }),
    },
  ];
};
