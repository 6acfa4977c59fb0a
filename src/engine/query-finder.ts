import { keptWith } from '../base/memoize.ts';
import { proposedQuery } from '../model/exercise/exercise.ts';
import type { Query } from '../model/exercise/schema.ts';
import { formsOf, type Lesson, type Stage } from './lesson.ts';
import { FINE_MARGIN, marginOf } from './positions.ts';
import { changesWinner, ranking, runQuery, winners } from './query.ts';
import { shortQueries } from './short-queries.ts';
import type { Item } from './space.ts';

export interface QueryCandidate {
  text: string;
  outcome: 'changes' | 'tie' | 'agrees';
  raw: Item[];
  unit: Item[];
  /** The smaller of the two rounds' margins, in metres. */
  margin: number;
}

function candidateOf([raw, unit]: [Stage, Stage], text: string): QueryCandidate | null {
  const result = runQuery(raw.space, text);
  const [before, after] = [ranking(result, 'distance'), ranking(result, 'cosine')];
  if (before.length === 0 || after.length === 0) return null;
  const first = { raw: winners(before), unit: winners(after) };
  const tie = first.raw.length > 1 || first.unit.length > 1;
  const margins = [{ ...raw, measure: 'distance' as const }, unit].flatMap((stage) => marginOf(stage, result) ?? []);
  const outcome = changesWinner(before, after) ? 'changes' : tie ? 'tie' : 'agrees';
  return { text, outcome, ...first, margin: margins.length > 0 ? Math.min(...margins) : 0 };
}

/** The queries of up to three axis words: changes of winner first, and the easiest to measure first among those. */
export function findQueries(lesson: Lesson, stage: Stage = lesson.stages[0]): QueryCandidate[] {
  const order = ['changes', 'tie', 'agrees'];
  return shortQueries(stage.axes)
    .flatMap((text) => candidateOf(formsOf(lesson, stage), text) ?? [])
    .sort((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome) || b.margin - a.margin);
}

function findTelling(lesson: Lesson): string | undefined {
  const [opening] = lesson.stages;
  const changes = (candidate: QueryCandidate) => candidate.outcome === 'changes';
  const isWide = (candidate: QueryCandidate) => candidate.margin >= FINE_MARGIN;
  const given = [...opening.queries.map((query) => query.text), ...lesson.exercise.suggestions]
    .flatMap((text) => candidateOf(formsOf(lesson, opening), text) ?? [])
    .filter(changes);
  const all = given.some(isWide) ? given : [...given, ...findQueries(lesson).filter(changes)];
  return (all.find(isWide) ?? all[0])?.text;
}

/** The query that shows best why to normalise: the exercise's own if a tape can show its change, else a found one. */
export const tellingQuery = keptWith(findTelling);

/** The queries that the class is asked in a stage. A full lesson's opening round always has the telling one. */
export function askedIn(lesson: Lesson, stage: Stage): Query[] {
  const opening =
    stage.space === lesson.stages[0].space &&
    stage.round.handCounted &&
    stage.choice.unit &&
    lesson.exercise.pace === 'full';
  const added = opening ? tellingQuery(lesson) : undefined;
  return added === undefined || stage.asked.some(({ text }) => text === added)
    ? stage.asked
    : [...stage.asked, proposedQuery(added)];
}
