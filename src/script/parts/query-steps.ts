// One query, a step at a time: who should win, who will be nearest, the tape, and the ranking.
import { sum } from 'd3';
import { formatLength } from '../../base/format/lengths.ts';
import { COLON, joined, present, SEMICOLON } from '../../base/format/lists.ts';
import { type MaybeText, message, notation, type Text } from '../../base/format/phrase.ts';
import { quoted, shortened } from '../../base/format/strings.ts';
import type { Vector } from '../../base/vectors/vector.ts';
import { comparableTo, type Stage } from '../../engine/lesson.ts';
import { querySpot, tapeReading } from '../../engine/positions.ts';
import { changesWinner, type QueryResult, ranking, runQuery, winners } from '../../engine/query.ts';
import { fullName, namesOf } from '../../engine/space.ts';
import type { Query } from '../../model/exercise/schema.ts';
import type { Moment } from '../classroom.ts';
import { ANSWERS } from '../facts.ts';
import { earlierResult, queryItem, rankingFigure, resultSlide, tapeReadings } from '../live/result.ts';
import { aside, blocksFigure, countBoxes, lead, type SlideBlock, table } from '../slide.ts';
import { PRIORITY, type StepDraft } from '../step.ts';
import { rowOf } from '../table.ts';
import { voting } from '../task.ts';
import { floorFigure } from './plots.ts';
import { changeOf, marginNote, outcomeOf } from './rankings.ts';
import { coordinatesIn, gapText, queryHeading } from './spots.ts';
import { bestPoll, choicesOf, favouriteIn, isSplit, lastHands, nearestPoll, talkAbout, voteBars } from './votes.ts';

export type Phase = 'best' | 'predict' | 'measure' | 'reveal';

export const queryStepId = (stage: Stage, phase: Phase, query: Query) => `${stage.id}-${phase}-${query.id}`;

function answerTo(stage: Stage, result: QueryResult): Text {
  const before = comparableTo(stage);
  const earlier = earlierResult(stage, result.text);
  const change = before && earlier && changeOf(before, earlier, stage, result);
  const readings = ranking(result, stage.measure)
    .slice(0, 3)
    .flatMap(({ item }) => {
      const metres = stage.plotted ? tapeReading(stage, result, item) : null;
      return metres === null ? [] : message('query.reading', { length: gapText(stage, metres), label: item.label });
    });
  return joined([outcomeOf(stage, result), change, readings.length > 0 && notation`${joined(readings, SEMICOLON)}.`]);
}

/** How the class's two votes stand to the result. */
function gapNote(moment: Moment, stage: Stage, { text }: Query): MaybeText {
  const poll = nearestPoll(stage, text);
  const right = poll.right();
  const wanted = favouriteIn(
    lastHands(moment, bestPoll(stage.previous?.space === stage.space ? stage.previous : stage, text)),
  );
  const label = wanted && stage.space.items[wanted - 1]?.label;
  if (label) return right.includes(wanted) ? message('query.as-wanted') : message('query.not-wanted', { label });
  const hands = lastHands(moment, poll);
  const count = sum(right, (item) => hands.get(item));
  return hands.size > 0 && message('query.foreseen', { count, all: sum(hands.values()) });
}

function whereTo(stage: Stage, result: QueryResult): Text {
  const point = coordinatesIn(stage, result.vector) ?? '';
  const label = queryItem(stage, result)?.label;
  if (label && stage.walked) return message('query.measure-from', { label });
  if (!stage.walked) return message('query.measure-on-paper', { point });
  return stage.form === 'raw' ? message('query.measure', { point }) : message('query.measure-unit', { point });
}

function revealNote(stage: Stage, result: QueryResult): Text {
  const [first] = ranking(result, stage.measure);
  if (!first) return message('query.nothing-say');
  const before = comparableTo(stage);
  const earlier = ranking(earlierResult(stage, result.text) ?? { matches: [] }, before?.measure ?? 'distance');
  const now = fullName(first.item);
  if (changesWinner(earlier, ranking(result, stage.measure)))
    return message('query.change-say', { before: fullName(earlier[0]!.item), now });
  const aligned = stage.measure === 'distance' ? ranking(result, 'cosine') : [];
  if (changesWinner(aligned, ranking(result, stage.measure)))
    return message('query.wrong-say', { now, other: fullName(aligned[0]!.item) });
  return message('query.reveal-say', { now, query: queryHeading(result.text) });
}

/** A phase is made only if it is given a priority. The prediction and the ranking go together unless their priorities differ. */
export function stepsFor(
  stage: Stage,
  query: Query,
  section: Text,
  priorities: Partial<Record<Phase | 'talk', number>>,
): StepDraft[] {
  const { text } = query;
  const result = runQuery(stage.space, text);
  const ranks = result.matches.length > 0;
  const hasSpot = ranks && stage.plotted && querySpot(stage, result) !== null;
  const poll = nearestPoll(stage, text);
  const isOpen = result.matches.some(({ item }) => item.unplayed) || !ranks;
  const heading = queryHeading(text);
  const fact = ANSWERS.ranking(stage, query);
  const tape = hasSpot && stage.walked ? { stage, query: text } : undefined;
  const base = (phase: Phase, seconds: number) => ({
    id: queryStepId(stage, phase, query),
    section,
    title: message('query.title', { phase, query: quoted(shortened(text, 40)) }),
    seconds,
    priority: priorities[phase]!,
    needs: [ANSWERS.spots(stage)],
    ...(phase === 'reveal' ? { reveals: [fact] } : { asks: [fact] }),
  });
  const revealId = queryStepId(stage, 'reveal', query);
  const withReveal = (phase: Phase) =>
    priorities[phase] === priorities.reveal ? { group: revealId } : { serves: revealId };

  const judged = bestPoll(stage, text);
  const best: StepDraft = {
    ...base('best', 30),
    ...withReveal('best'),
    ...voting(judged),
    slide: () => ({
      heading,
      figure: blocksFigure(choicesOf(judged)),
      blocks: [...lead(judged.question), ...aside(message('query.by-meaning'))],
    }),
    notes: () => ({ say: message('query.best-say', { query: heading }) }),
  };

  const counts = stage.form === 'raw' && stage.round.handCounted;
  // The plot of everybody would hold a query that is one of them.
  const isDrawn = stage.plotted && !queryItem(stage, result);
  const question = isOpen ? message('query.guess') : poll.question;
  const asking = (moment: Moment): SlideBlock[] => [
    ...aside(counts && message('query.tiny')),
    ...(counts ? [countBoxes(stage, ['', undefined])] : []),
    ...aside(stage.form === 'unit' && isDrawn && message('query.same-length')),
    ...lead(question),
    ...aside(moment.isLecture && counts && message('query.seats')),
  ];
  const predict: StepDraft = {
    ...base('predict', counts ? 45 : 30),
    ...withReveal('predict'),
    ...(isOpen ? { task: { kind: 'write', question: joined([heading, question], COLON) } } : voting(poll)),
    // The query is left out of the picture, which would otherwise answer the question.
    slide(moment) {
      const sums = result.terms && blocksFigure(firstNumbers([...result.terms, { label: '=', vector: result.vector }]));
      return {
        heading,
        figure: isDrawn ? floorFigure(stage) : sums || (isOpen ? undefined : blocksFigure(choicesOf(poll))),
        blocks: asking(moment),
      };
    },
    notes: () => ({
      say: counts
        ? message('query.predict-say', { query: heading })
        : message('query.predict-again-say', { query: heading }),
      answer: answerTo(stage, result),
    }),
  };

  const measure: StepDraft = {
    ...base('measure', stage.walked ? 75 : 60),
    ...withReveal('measure'),
    entry: { poll, tape },
    slide(moment) {
      const readings = tapeReadings(moment, stage, text).flatMap(({ item, metres }) => {
        const read = stage.space.items[item - 1];
        return read && stage.walked ? rowOf(read, read.label, formatLength(metres, stage.room)) : [];
      });
      const bars = voteBars(moment, poll, false);
      const told = [
        ...lead(whereTo(stage, result)),
        ...(readings.length > 0 ? [table([message('ranking.your-tape')], readings, 4)] : []),
      ];
      // A split vote is worth more than the picture, which the room itself is showing.
      if (isSplit(lastHands(moment, poll)))
        return { heading, figure: blocksFigure(...lead(message('query.split')), ...bars), blocks: told };
      return {
        heading,
        figure: rankingFigure({ ...moment, stage }, result, undefined, false),
        blocks: [...told, ...(readings.length > 0 ? [] : bars)],
      };
    },
    notes: () => ({
      say: stage.walked ? message('query.measure-say') : message('query.measure-say-on-paper'),
      answer: answerTo(stage, result),
      mistakes: present([
        marginNote(stage, result),
        stage.walked && stage.plan.axes.length > 2 && message('query.along-floor'),
      ]),
    }),
  };

  const reveal: StepDraft = {
    ...base('reveal', 30),
    entry: { poll: isOpen ? undefined : poll, tape },
    slide(moment) {
      const slide = resultSlide(moment, { ...moment, stage }, text);
      const bars =
        moment.isTaught(measure.id) || tapeReadings(moment, stage, text).length > 0 ? [] : voteBars(moment, poll, true);
      const blocks = bars.length > 0 ? [slide.blocks[0]!, ...bars] : slide.blocks;
      return { ...slide, blocks: [...blocks, ...aside(ranks && gapNote(moment, stage, query))] };
    },
    notes: () => ({
      say: revealNote(stage, result),
      answer: answerTo(stage, result),
      mistakes: present([marginNote(stage, result)]),
    }),
  };

  const has = (phase: Phase) => priorities[phase] !== undefined;
  return [
    ...(has('best') ? [best, talkAbout(best, PRIORITY.spare + 4)] : []),
    ...(has('predict') ? [predict] : []),
    ...(has('predict') && !isOpen ? [talkAbout(predict, priorities.talk)] : []),
    ...(has('measure') && hasSpot ? [measure] : []),
    reveal,
  ];
}

/** The queries that there is no time to take singly, together on one slide. */
export function otherQueries(stage: Stage, queries: readonly Query[], section: Text, priority: number): StepDraft {
  const before =
    stage.form === 'unit' && stage.previous?.space === stage.space && stage.previous.asked.length > 0
      ? stage.previous
      : undefined;
  const rest = (isTaught: Moment['isTaught']) =>
    queries.filter((query) => !isTaught(queryStepId(stage, 'reveal', query)));
  const rankedIn = (form: Stage, { text }: Query) => ranking(runQuery(form.space, text), form.measure);
  const changes = (query: Query) =>
    before !== undefined && changesWinner(rankedIn(before, query), rankedIn(stage, query));
  const cellsOf = (query: Query) =>
    [before ?? [], stage].flat().map((form) => {
      const first = winners(rankedIn(form, query));
      return first.length === 1 && !before ? shortened(fullName(first[0]!), 34) : namesOf(first, 2);
    });
  return {
    id: `${stage.id}-other-queries`,
    section,
    title: message('others.title'),
    seconds: 45,
    priority,
    needs: [ANSWERS.spots(stage), ...(stage.form === 'unit' ? (['cosine'] as const) : [])],
    reveals: queries.map((query) => ANSWERS.ranking(stage, query)),
    isIdle: (isTaught) => rest(isTaught).length === 0,
    slide({ isTaught }) {
      const head = before ? [message('others.by-distance'), message('others.by-cosine')] : [message('others.nearest')];
      const rows = rest(isTaught).map((query) => ({
        cells: [quoted(shortened(query.text, 40)), ...cellsOf(query)],
        strong: changes(query),
      }));
      const changed = rest(isTaught).filter(changes).length;
      const sentence = before ? message('others.changed', { changed }) : message('others.lead');
      return { blocks: [table(head, rows, 7), ...lead(sentence)] };
    },
    notes({ isTaught }) {
      const outcomes = rest(isTaught).map(
        ({ text }) => notation`${queryHeading(text)}${COLON}${outcomeOf(stage, runQuery(stage.space, text))}`,
      );
      return { say: message('others.say'), answer: joined(outcomes.slice(0, 8)) };
    },
  };
}

const FIRST_NUMBERS = 4;

/** The start of some long vectors, one above another. */
export function firstNumbers(rows: readonly { label: Text; vector: Vector }[]): SlideBlock {
  return {
    kind: 'matrix',
    columns: Array.from({ length: FIRST_NUMBERS }, (_, axis) => `${axis + 1}`),
    axes: 0,
    rows: rows
      .slice(0, 6)
      .map(({ label, vector }) => ({ label, values: vector.slice(0, FIRST_NUMBERS), strong: label === '=' })),
    places: 2,
    more: message('matrix.more-numbers', { count: rows[0]!.vector.length - FIRST_NUMBERS }),
  };
}
