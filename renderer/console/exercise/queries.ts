import { queriesOf } from '../../../src/lesson/lesson.ts';
import { local, send, view } from '../view.svelte.ts';

/** Sets the queries of the round being looked at: its own if it has them, and otherwise the exercise's. */
export function setQueries(queries: string[]): Promise<boolean> {
  const { choice, space } = local.stage;
  const rounds = view.exercise.rounds.map((round) => (round === choice ? { ...round, queries } : round));
  return send({ type: 'set-exercise', changes: choice.queries || space.queries ? { rounds } : { queries } });
}

export function ownQueries(): string[] {
  const { choice, space } = local.stage;
  return queriesOf(view.exercise, choice, space);
}

export const addQuery = (text: string) => setQueries([...ownQueries(), text]);
