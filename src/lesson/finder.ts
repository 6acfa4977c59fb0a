import { ask, changesWinner, ranking, winners } from '../rounds/answer.ts';
import type { Item } from '../rounds/space.ts';
import { formsOf, type Lesson, type Stage } from './lesson.ts';
import { FINE_MARGIN, marginOf } from './positions.ts';

export interface Finding {
  text: string;
  outcome: 'changes' | 'tie' | 'agrees';
  raw: Item[];
  unit: Item[];
  /** The smaller of the two rounds' margins, in metres. */
  margin: number;
}

/** Every way to choose up to `most` of the words, with repeats, in no special order. */
function shortQueries<T>(words: readonly T[], most = 3): T[][] {
  if (most === 0) return [];
  return words.flatMap((word, at) => [
    [word],
    ...shortQueries(words.slice(at), most - 1).map((rest) => [word, ...rest]),
  ]);
}

function findingOn([raw, unit]: [Stage, Stage], text: string): Finding | null {
  const answer = ask(raw.space, text);
  const [before, after] = [ranking(answer, 'distance'), ranking(answer, 'cosine')];
  if (before.length === 0 || after.length === 0) return null;
  const first = { raw: winners(before), unit: winners(after) };
  const tie = first.raw.length > 1 || first.unit.length > 1;
  const margins = [{ ...raw, measure: 'distance' as const }, unit].flatMap((stage) => marginOf(stage, answer) ?? []);
  const outcome = changesWinner(before, after) ? 'changes' : tie ? 'tie' : 'agrees';
  return { text, outcome, ...first, margin: margins.length > 0 ? Math.min(...margins) : 0 };
}

/** The queries of up to three axis words: changes of winner first, and the easiest to measure first among those. */
export function findQueries(lesson: Lesson, stage: Stage = lesson.stages[0]): Finding[] {
  const words = stage.axes.map((axis) => axis.words[0]!.trim()).filter(Boolean);
  const order = ['changes', 'tie', 'agrees'];
  return [...new Set(shortQueries(words).map((query) => query.join(' ')))]
    .flatMap((text) => findingOn(formsOf(lesson, stage), text) ?? [])
    .sort((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome) || b.margin - a.margin);
}

function findTelling(lesson: Lesson): string | undefined {
  const [opening] = lesson.stages;
  const changes = (finding: Finding) => finding.outcome === 'changes';
  const isWide = (finding: Finding) => finding.margin >= FINE_MARGIN;
  const given = [...opening.queries, ...lesson.exercise.suggestions]
    .flatMap((text) => findingOn(formsOf(lesson, opening), text) ?? [])
    .filter(changes);
  const all = given.some(isWide) ? given : [...given, ...findQueries(lesson).filter(changes)];
  return (all.find(isWide) ?? all[0])?.text;
}

const telling = new WeakMap<Lesson, string | undefined>();

/** The query that shows best why to normalise: the exercise's own if a tape can show its change, else a found one. */
export function tellingQuery(lesson: Lesson): string | undefined {
  if (!telling.has(lesson)) telling.set(lesson, findTelling(lesson));
  return telling.get(lesson);
}

/** The queries that the class is asked in a stage. A full lesson's opening round always has the telling one. */
export function askedIn(lesson: Lesson, stage: Stage): string[] {
  const opening = stage.space === lesson.stages[0].space && stage.choice.kind === 'count' && stage.choice.unit;
  const added = opening ? tellingQuery(lesson) : undefined;
  return added === undefined || stage.queries.includes(added) ? stage.queries : [...stage.queries, added];
}
