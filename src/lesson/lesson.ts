import type { Exercise, Measure, RoundChoice } from '../exercise/exercise.ts';
import { type FloorPlan, type Form, planFloor } from '../floor/plan.ts';
import type { Room } from '../floor/room.ts';
import { ROUNDS } from '../rounds/index.ts';
import type { Item, Round, Space } from '../rounds/space.ts';
import type { Axis } from '../text/axis.ts';

/** One way for the class to stand: a round, in its raw or its unit form. */
export interface Stage {
  id: string;
  name: string;
  form: Form;
  /** What decides who is nearest here. */
  measure: Measure;
  /** Every round has a unit form, but the script walks it only when the exercise asks. */
  walked: boolean;
  /** Where the class stands just before. */
  previous?: Stage;
  choice: RoundChoice;
  round: Round;
  axes: Axis[];
  queries: string[];
  space: Space;
  plan: FloorPlan;
}

/** An exercise, worked out in a room. */
export interface Lesson {
  exercise: Exercise;
  room: Room;
  /** Raw then unit, for each round in turn. */
  stages: [Stage, Stage, ...Stage[]];
  /** The items that students are dealt. */
  cast: Item[];
}

// Counting is the slow part, and a change of room needs none of it again.
const spaces = new WeakMap<Exercise, Space[]>();

export function spacesOf(exercise: Exercise, wordVectors?: Uint8Array): Space[] {
  const { documents, rounds } = exercise;
  const made =
    spaces.get(exercise) ??
    rounds.map((choice) =>
      ROUNDS[choice.kind].space({ documents, axes: choice.axes ?? exercise.axes, choice, wordVectors }),
    );
  spaces.set(exercise, made);
  return made;
}

export function needsWordVectors(exercise: Exercise): boolean {
  return exercise.rounds.some((choice) => choice.kind === 'embeddings');
}

/** A round's own queries, or else those that its space proposes, or else the exercise's. */
export function queriesOf(exercise: Exercise, choice: RoundChoice, space: Space): string[] {
  return choice.queries ?? space.queries ?? exercise.queries;
}

/** Votes and the current step are kept under it, so it must not change when another round is switched off. */
function roundId(rounds: readonly RoundChoice[], index: number): string {
  const { kind } = rounds[index]!;
  return index === 0 ? '1' : `${kind}-${rounds.slice(1, index + 1).filter((other) => other.kind === kind).length}`;
}

export const walkedIn = (lesson: Lesson) => lesson.stages.filter((stage) => stage.walked);

const lessons = new WeakMap<Exercise, Lesson>();

export function lessonOf(exercise: Exercise, room: Room, wordVectors?: Uint8Array): Lesson {
  const last = lessons.get(exercise);
  const lesson = last?.room === room ? last : workOut(exercise, room, wordVectors);
  lessons.set(exercise, lesson);
  return lesson;
}

function workOut(exercise: Exercise, room: Room, wordVectors?: Uint8Array): Lesson {
  const stages: Stage[] = [];
  spacesOf(exercise, wordVectors).forEach((space, index) => {
    const choice = exercise.rounds[index]!;
    const round = ROUNDS[choice.kind];
    const taped = stages.find((stage) => stage.plan.axes.every((axis) => axis.from === 0));
    const plan = planFloor(space, room, taped?.plan.tape);
    const queries = queriesOf(exercise, choice, space)
      .map((text) => text.trim())
      .filter(Boolean);
    const shared = { choice, round, space, plan, axes: choice.axes ?? exercise.axes, queries: [...new Set(queries)] };
    const name = choice.window ? `${round.name}, window ${choice.window}` : round.name;
    const raw: Stage = {
      ...shared,
      id: `${roundId(exercise.rounds, index)}-raw`,
      name: exercise.rounds.length === 1 && choice.kind === 'count' ? 'Raw counts' : name,
      form: 'raw',
      measure: choice.measure ?? space.measures[0]!,
      walked: true,
      previous: stages.findLast((stage) => stage.walked),
    };
    const unitName = exercise.rounds.length === 1 ? 'Unit length' : `${name}, unit length`;
    stages.push(raw, {
      ...shared,
      id: `${roundId(exercise.rounds, index)}-unit`,
      name: unitName,
      form: 'unit',
      measure: 'cosine',
      walked: choice.unit,
      previous: raw,
    });
  });
  const cast = stages[0]!.space.items.filter((item) => item.kind !== 'marker');
  return { exercise, room, stages: stages as Lesson['stages'], cast };
}

/** The stage with this id, or the first when an edit has removed it. */
export function stageOf(lesson: Lesson, id: string): Stage {
  return lesson.stages.find((stage) => stage.id === id) ?? lesson.stages[0];
}

export function formsOf(lesson: Lesson, stage: Stage): [raw: Stage, unit: Stage] {
  return lesson.stages.filter((other) => other.space === stage.space) as [Stage, Stage];
}

/** The stage before, if it ranks the same items, so that the two rankings can stand side by side. */
export function comparableTo({ previous, space }: Stage): Stage | undefined {
  const labels = (of: Space) => of.items.map((item) => item.label).join('\n');
  return previous && labels(previous.space) === labels(space) ? previous : undefined;
}
