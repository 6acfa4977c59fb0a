// The texts and queries of an exercise that best show each idea of a first lesson.
import { greatest, least } from 'd3';
import { keptWith } from '../base/memoize.ts';
import { capitalised } from '../base/format/strings.ts';
import { tally } from '../base/text/count.ts';
import { distance, isZero, length, type Vector } from '../base/vectors/vector.ts';
import type { Lesson, Stage } from '../engine/lesson.ts';
import { askedIn } from '../engine/query-finder.ts';
import { changesWinner, ranking, runQuery } from '../engine/query.ts';
import { splitSentences } from '../engine/rounds/played-words.ts';
import { shortQueries } from '../engine/short-queries.ts';
import type { Item } from '../engine/space.ts';
import { proposedQuery } from '../model/exercise/exercise.ts';
import type { Query } from '../model/exercise/schema.ts';
import { isFirstLesson } from './step.ts';

export interface Pairing {
  query: Query;
  vector: Vector;
  item: Item;
  cosine: number;
}

export interface Examples {
  /** The document whose way onto the floor is shown. */
  shown?: Item;
  /** The one that is pasted twice and then normalised. Its double should stay on the floor. */
  short?: Item;
  /** Two with a right triangle between them. */
  apart?: [Item, Item];
  /** Every query that is asked, and those that are walked first: one that goes well, and one to the wrong text. */
  queries: Query[];
  plain?: Query;
  wrong?: Query;
  /** A query and a text that use the words alike, and yet stand apart. */
  alike?: Pairing;
  /** A query and a text with an angle that can be seen. */
  angled?: Pairing;
}

/** Two texts with this cosine can fairly be said to be about the same thing. */
const ALIKE = 0.97;

const axesUsed = ({ vector }: Pick<Item, 'vector'>) => vector.filter(Boolean).length;

function choose(lesson: Lesson): Examples {
  const [stage] = lesson.stages;
  const { space } = stage;
  const placed = space.items.filter((item) => !isZero(item.vector));
  const pairings = (queries: readonly Query[]) =>
    queries.flatMap((query): Pairing[] => {
      const { vector, matches } = runQuery(space, query.text);
      return matches.filter(({ cosine }) => cosine >= 0).map(({ item, cosine }) => ({ query, vector, item, cosine }));
    });
  const changes = ({ text }: Query) => {
    const result = runQuery(space, text);
    return changesWinner(ranking(result, 'distance'), ranking(result, 'cosine'));
  };

  const asked = askedIn(lesson, stage);
  const mostAlike = (queries: readonly Query[]) =>
    greatest(
      pairings(queries).filter(({ vector, item }) => distance(vector, item.vector) > 0),
      ({ cosine }) => Math.round(cosine * 1000),
    );
  const own = mostAlike(asked);
  const best =
    own && own.cosine >= ALIKE
      ? own
      : mostAlike([...asked, ...shortQueries(stage.axes).toReversed().map(proposedQuery)]);
  const alike = stage.choice.unit ? best : undefined;
  const queries = alike && !asked.includes(alike.query) ? [...asked, alike.query] : asked;
  const rest = queries.filter((query) => query !== alike?.query);
  const wrong = rest.find(changes);
  const visible = ({ cosine }: Pairing) => cosine > 0.1 && cosine < 0.99;
  const angled =
    [wrong ? [wrong] : [], rest, shortQueries(stage.axes).map(proposedQuery)]
      .map((some) => greatest(pairings(some).filter(visible), ({ cosine }) => cosine))
      .find(Boolean) ?? pairings(shortQueries(stage.axes).map(proposedQuery))[0];

  const pairs = space.items.flatMap((a, at) => space.items.slice(at + 1).map((b): [Item, Item] => [a, b]));
  const legs = ([a, b]: [Item, Item]) => a.vector.map((value, axis) => Math.abs(value - b.vector[axis]!));
  const onTheFloor = (pair: [Item, Item]) => Number(pair.some(({ vector }) => !vector[2]));
  const short = least(placed, (a, b) => axesUsed(b) - axesUsed(a) || length(a.vector) - length(b.vector));
  return {
    shown: greatest(placed, (a, b) => axesUsed(a) - axesUsed(b) || length(a.vector) - length(b.vector)),
    short,
    apart: greatest(
      pairs.filter((pair) => legs(pair).some(Boolean)),
      (pair) =>
        Math.min(2, ...legs(pair)) * 4 +
        onTheFloor(pair) * 2 +
        axesUsed({ vector: legs(pair) }) -
        length(legs(pair)) / 100,
    ),
    queries,
    plain: rest.find((query) => !changes(query)) ?? rest.find((query) => query !== wrong),
    ...{ wrong, alike, angled },
  };
}

export const examplesOf = keptWith(choose);

/** Whether a first lesson goes on to the same length for all, and so to cosine. */
export const reachesCosine = (lesson: Lesson) =>
  isFirstLesson(lesson) && lesson.stages[1].taught && examplesOf(lesson).angled !== undefined;

/** Every query that a stage is asked. */
export function queriesOn(lesson: Lesson, stage: Stage): Query[] {
  return isFirstLesson(lesson) && stage.space === lesson.stages[0].space ? examplesOf(lesson).queries : stage.asked;
}

/** A sentence to count together: the exercise's own, or one from the text that is worked in public, or else the words alone. */
export function sentenceToCount(lesson: Lesson): string {
  const { exercise, stages } = lesson;
  const { axes } = stages[0];
  const countsOf = (text: string) => ({ vector: tally(text, axes).counts });
  if (exercise.example && axesUsed(countsOf(exercise.example)) > 1) return exercise.example;
  const { shown } = examplesOf(lesson);
  const sentences = shown ? splitSentences(exercise.documents[shown.number - 1]!.text) : [];
  const parts = sentences.filter(
    (text) => text.length <= 160 && axesUsed(countsOf(text)) > 1 && `${countsOf(text).vector}` !== `${shown!.vector}`,
  );
  const [first = '', ...rest] = axes.map((axis) => axis.words[0]!.trim());
  return (
    greatest(parts, (text) => axesUsed(countsOf(text))) ??
    `${capitalised(first)}? ${capitalised([...rest, first].join(', '))}!`
  );
}
