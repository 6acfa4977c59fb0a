import { builtIn, lessonFor, dataFor } from '../../../electron/resources.ts';
import { axisOf } from '../../../src/base/text/axis.ts';
import { spaceOf as spaceOfRound, taughtIn } from '../../../src/engine/lesson.ts';
import { matchesOf, ranking, runQuery, winners } from '../../../src/engine/query.ts';
import { exerciseOf } from '../../../src/model/exercise/exercise.ts';
import { DEFAULT_ROOM } from '../../../src/model/room/room.ts';

export const taught = (id, room = DEFAULT_ROOM) => taughtIn(lessonFor({ exercise: builtIn(id), room }));

/** One round on these texts, or documents. */
export function spaceOf(kind, texts, axes = ['x', 'y'], choice = {}) {
  const documents = texts.map((text) => (typeof text === 'string' ? { title: '', text } : text));
  const plain = exerciseOf({ title: '', documents, axes: axes.map(axisOf), queries: [] });
  const exercise = { ...plain, rounds: [{ kind, unit: false, ...choice }] };
  return spaceOfRound(exercise, exercise.rounds[0], dataFor(exercise));
}

export const itemIn = (space, label) => space.items.find((item) => `${item.label}` === label);
export const between = (space, a, b) => matchesOf(itemIn(space, a).vector, [itemIn(space, b)])[0];
export const scoreOf = (space, query, label) =>
  runQuery(space, query).matches.find((match) => `${match.item.label}` === label);
export const winnersOf = ({ space, measure }, query) =>
  winners(ranking(runQuery(space, query), measure)).map((item) => `${item.label}`);
export const rounded = (values, places = 3) => values.map((value) => Number(value.toFixed(places)));
export const vectorsOf = (space) => space.items.map((item) => rounded(item.vector));
