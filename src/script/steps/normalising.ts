import { formatLength } from '../../base/format/lengths.ts';
import { COLON, joined, listed } from '../../base/format/lists.ts';
import { tuple } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import { ORIGIN, unit } from '../../base/vectors/vector.ts';
import type { Stage } from '../../engine/lesson.ts';
import { pointIn, tapeReading } from '../../engine/positions.ts';
import { runQuery } from '../../engine/query.ts';
import type { Item } from '../../engine/space.ts';
import { examplesOf, type Pairing } from '../examples.ts';
import { ANSWERS } from '../facts.ts';
import { rankingFigure } from '../live/result.ts';
import { closeUp, corner, floorFigure, plainMarkers, plotOf, trianglesBetween } from '../parts/plots.ts';
import { queryStepId } from '../parts/query-steps.ts';
import { gapText, queryHeading } from '../parts/spots.ts';
import { divided, rootSum, unitSums } from '../parts/sums.ts';
import { questionSteps } from '../parts/votes.ts';
import { adviceNotes, handOver, movesNote } from '../parts/walking.ts';
import type { Marker } from '../plot.ts';
import { normalisingSection } from '../sections.ts';
import { aside, type Figure, formula, lead, matrixOn, plotFigure, rowFor, TIMER } from '../slide.ts';
import { isDiscovery, PRIORITY, type StepDraft, type StepKind, walkId } from '../step.ts';
import { lettered, voting } from '../task.ts';
import { countsFigure } from './count.ts';
import { isExact } from './problem.ts';

// The formula, everybody's own unit vector, the walk to it, and the lesson's question over again.

function formulaStep(raw: Stage, item: Item | undefined, section: Text): StepDraft {
  const letters = raw.axes.length === 2 ? 'x² + y²' : 'x² + y² + z²';
  function picture({ vector, number }: Item): Figure {
    const marker = { ...plainMarkers(raw, [item!])[0]!, label: tuple(vector) };
    const origin = corner('origin', ORIGIN);
    const shrunk: Marker = {
      id: 'unit',
      kind: 'ghost',
      number,
      point: pointIn(raw, unit(vector)!)!,
      label: message('formula.one'),
    };
    const plot = plotOf(raw, { markers: [origin, marker, shrunk] }, trianglesBetween(raw, origin, marker));
    return plotFigure(closeUp(plot, Math.max(...marker.point) + raw.plan.metresPerUnit / 2));
  }
  return {
    id: 'formula',
    section,
    title: message('formula.title'),
    seconds: 75,
    priority: PRIORITY.always,
    needs: ['vector', ANSWERS.spots(raw)],
    reveals: ['normalising', 'unit'],
    slide: () => ({
      figure: item && picture(item),
      blocks: [
        formula(message('formula.length', { squares: letters }), item && rootSum(item.vector)),
        formula(message('formula.unit'), item && notation`= ${tuple(unit(item.vector)!, 2)}`),
        ...aside(message('formula.name')),
      ],
    }),
    notes: () => ({
      say: message('formula.say'),
      answer: item && joined([item.label, divided(item.vector)], COLON),
    }),
  };
}

function ownVector(raw: Stage, section: Text): StepDraft {
  const question = message('own-unit.question');
  return {
    id: 'own-unit-vector',
    section,
    title: message('own-unit.title'),
    seconds: 120,
    priority: 2,
    needs: ['unit'],
    timer: true,
    task: { kind: 'work', question, sums: unitSums(raw.axes.length), fromCounts: true },
    slide: () => ({
      figure: countsFigure(raw),
      blocks: [
        ...lead(question),
        formula(
          message('formula.length', { squares: raw.axes.length === 2 ? 'x² + y²' : 'x² + y² + z²' }),
          message('formula.unit'),
        ),
        ...aside(message('own-unit.sheet')),
        TIMER,
      ],
    }),
    notes: () => ({
      say: message('own-unit.say'),
      answer: notation`${listed(
        raw.space.items.map((item) => notation`${item.label} ${divided(item.vector)}`),
        8,
      )}.`,
      mistakes: [message('formula.sum'), message('formula.root')],
    }),
  };
}

function sphereStep(stage: Stage, section: Text): StepDraft {
  const { walked, space, plan, room } = stage;
  const rows = space.items.flatMap((item) => (unit(item.vector) ? rowFor(item, unit(item.vector)!) : []));
  const twine = formatLength(plan.unitTwine, room);
  return {
    id: walkId(stage),
    section,
    title: walked ? message('sphere.title') : message('sphere.title-on-paper'),
    seconds: walked ? 90 : 45,
    priority: PRIORITY.always,
    needs: ['unit'],
    reveals: [ANSWERS.spots(stage), ANSWERS.to('own-unit-vector')],
    slide: () => ({
      figure: floorFigure(stage),
      blocks: [
        ...lead(walked ? message('sphere.lead', { twine }) : message('sphere.lead-on-paper')),
        matrixOn(stage, rows, 2, 6),
      ],
    }),
    notes: ({ students, isLecture }) => ({
      say: joined([
        walked && handOver(students),
        walked ? message('sphere.say', { twine }) : message('sphere.say-on-paper'),
        isLecture && message('sphere.seats'),
      ]),
      answer: walked ? movesNote(stage) : undefined,
      mistakes: walked ? [message('walk.sphere-mistake'), ...adviceNotes(stage)] : [],
    }),
  };
}

function meeting(stage: Stage, alike: Pairing, section: Text): StepDraft[] {
  const { query, item, vector } = alike;
  const result = runQuery(stage.space, query.text);
  const values = { query: queryHeading(query.text), label: item.label };
  const exact = isExact(alike);
  const explanation = exact
    ? message('meeting.exact', { point: tuple(unit(vector)!, 2) })
    : message('meeting.nearly', { gap: gapText(stage, tapeReading(stage, result, item)!) });
  const [ask, talk, tell] = questionSteps({
    id: queryStepId(stage, 'predict', query),
    section,
    title: message('meeting.title'),
    priority: 1,
    needs: [ANSWERS.spots(stage)],
    question: message('meeting.question', values),
    choices: lettered([message('meeting.yes'), message('meeting.no')]),
    right: () => [exact ? 1 : 2],
    figure: () => floorFigure(stage),
    result: () => rankingFigure({ stage, placed: stage.space.items, knows: () => false }, result),
    explanation: () => explanation,
    say: message('meeting.say', { point: tuple(vector) }),
    then: () => (stage.walked ? message('meeting.then', { label: item.label }) : message('meeting.then-on-paper')),
  });
  const fact = ANSWERS.ranking(stage, query);
  return [
    // In full on the sheet, it would name the query's nearest text before the class has voted on that.
    { ...ask!, ...voting(ask!.entry!.poll!), seconds: 30, asks: [fact] },
    { ...talk!, asks: [fact] },
    {
      ...tell!,
      id: queryStepId(stage, 'reveal', query),
      group: undefined,
      priority: PRIORITY.always,
      seconds: 45,
      reveals: [fact],
      title: message('meeting.answer-title', values),
    },
  ];
}

export const normalising: StepKind = (lesson, stage) => {
  if (!isDiscovery(lesson, stage, 'unit')) return [];
  const { short, alike } = examplesOf(lesson);
  const [raw] = lesson.stages;
  const section = normalisingSection(stage);
  return [
    formulaStep(raw, short, section),
    { ...ownVector(raw, section), asks: [ANSWERS.to('own-unit-vector')] },
    sphereStep(stage, section),
    ...(alike ? meeting(stage, alike, section) : []),
  ];
};
