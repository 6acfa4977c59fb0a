import { changedParts } from '../base/changes.ts';
import { message, type Text } from '../base/format/phrase.ts';
import { keptWith, memoize, withLazy } from '../base/memoize.ts';
import type { Axis } from '../base/text/axis.ts';
import type { Measure } from '../model/exercise/limits.ts';
import type { Document, Exercise, Query, RoundChoice } from '../model/exercise/schema.ts';
import { DEFAULT_ROOM } from '../model/room/room.ts';
import type { Room } from '../model/room/schema.ts';
import { type FloorPlan, type Form, planFloor } from './floor/plan.ts';
import { runQuery } from './query.ts';
import { roundOf } from './rounds/index.ts';
import type { ResourceData, Round } from './rounds/round.ts';
import { fitsFloor, type Item, type Space } from './space.ts';

/** One way for the class to stand: a round, in its raw or its unit form. */
export interface Stage {
  id: string;
  name: Text;
  room: Room;
  form: Form;
  /** What decides who is nearest here. */
  measure: Measure;
  /** Every round has both forms, and the script has one or both. */
  taught: boolean;
  /** Whether the nearest marker is always the winner, so that a floor or a plot of one can show this stage. */
  plotted: boolean;
  /** Taught and plotted, in a room that has a floor. */
  walked: boolean;
  /** The stage that is taught just before. */
  previous?: Stage;
  choice: RoundChoice;
  round: Round;
  axes: Axis[];
  /** The round's queries, and those of them that are asked in this form. */
  queries: Query[];
  asked: Query[];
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
  assignable: Item[];
}

/** The first round cannot be switched off. */
export const roundsOn = ({ rounds }: Exercise) => rounds.filter((choice, at) => at === 0 || !choice.off);

const spaces = new WeakMap<readonly Document[], Map<string, { settings: string; space: Space }>>();

/** Reading the texts is the slow part, so a space is kept for as long as they and its own settings stay as they are. */
export function spaceOf(exercise: Exercise, choice: RoundChoice, resources: ResourceData = {}): Space {
  const { documents } = exercise;
  const { kind, axes = exercise.axes, words, window } = choice;
  const [id, settings] = [roundId(exercise.rounds, choice), JSON.stringify([kind, axes, words, window])];
  const kept = spaces.get(documents) ?? new Map<string, { settings: string; space: Space }>();
  if (kept.get(id)?.settings !== settings)
    kept.set(id, { settings, space: roundOf(choice).space({ documents, axes, choice, ...resources }) });
  return spaces.set(documents, kept).get(documents)!.get(id)!.space;
}

export const resourcesOf = (exercise: Exercise) =>
  roundsOn(exercise).flatMap((choice) => roundOf(choice).resources ?? []);

/** A round's own queries, or else those that its space proposes, or else the exercise's. */
export function queriesFor(exercise: Exercise, choice: RoundChoice, space: Space): Query[] {
  return choice.queries ?? space.queries?.(exercise.queries) ?? exercise.queries;
}

/** Votes and the current step are kept under it, so it must not change when another round is switched off. */
function roundId(rounds: readonly RoundChoice[], choice: RoundChoice): string {
  const index = rounds.indexOf(choice);
  const nth = rounds.slice(1, index + 1).filter((other) => other.kind === choice.kind).length;
  return index === 0 ? '1' : `${choice.kind}-${nth}`;
}

export const taughtIn = (lesson: Lesson) => lesson.stages.filter((stage) => stage.taught);
export const walkedIn = (lesson: Lesson) => lesson.stages.filter((stage) => stage.walked);

const lessons = new WeakMap<Exercise, Lesson>();
const latest = new WeakMap<Exercise['rounds'], Lesson>();

/** Exercises that differ only in their edits to the script share the very same stages. */
export function lessonOf(exercise: Exercise, room: Room, resources?: ResourceData): Lesson {
  const known = lessons.get(exercise);
  if (known?.room === room) return known;
  const last = latest.get(exercise.rounds);
  const isAlike =
    last?.room === room &&
    Object.keys({ ...changedParts(last.exercise, exercise), ...changedParts(exercise, last.exercise) }).every(
      (key) => key === 'script',
    );
  const lesson = isAlike ? { ...last, exercise } : workOut(exercise, room, resources);
  lessons.set(exercise, lesson);
  latest.set(exercise.rounds, lesson);
  return lesson;
}

/** Those that are not blank, each once. */
function distinct(queries: readonly Query[]): Query[] {
  const trimmed = queries.map(({ id, text }) => ({ id, text: text.trim() }));
  return trimmed.filter(({ text }, at) => text && trimmed.findIndex((other) => other.text === text) === at);
}

/**
 * Which forms of a round are taught, and what each is ranked by. A tape measures distance, so a ranking by cosine is
 * left to the unit form, where the two agree. The raw form is then walked only if that is where students count their way to.
 */
function formsFor(round: Round, choice: RoundChoice, space: Space) {
  const chosen = choice.measure ?? space.measures[0]!;
  const byCosine = chosen === 'cosine';
  const measure = byCosine ? 'distance' : chosen;
  const both = choice.unit && fitsFloor(space);
  const asks = (!byCosine || both) && space.queryAs === 'spot';
  return {
    raw: { taught: !byCosine || both || round.handCounted === true, measure, asks },
    unit: { taught: byCosine || choice.unit, measure: 'cosine', asks: true },
  } satisfies Record<Form, { taught: boolean; measure: Measure; asks: boolean }>;
}

export function roundName({ round, choice: { window } }: Pick<Stage, 'round' | 'choice'>): Text {
  return window ? message('stage.windowed', { round: round.name, window }) : round.name;
}

function namesOfForms(round: Round, choice: RoundChoice, alone: boolean, rawTaught: boolean): Record<Form, Text> {
  const name = roundName({ round, choice });
  if (!rawTaught) return { raw: message('stage.raw-of', { round: name }), unit: name };
  if (!alone) return { raw: name, unit: message('stage.unit-of', { round: name }) };
  return { raw: round.handCounted ? message('stage.raw') : name, unit: message('stage.unit') };
}

/** With no floor the plots are still drawn, in a room that is sure to hold them. */
const AMPLE_ROOM = { ...DEFAULT_ROOM, width: 8, depth: 8 };

const plannerOf = keptWith<Space, [], typeof planFloor>(() => memoize(planFloor));
const planOf: typeof planFloor = (space, room, tape) => plannerOf(space)(space, room, tape);

const WORKED_OUT = ['name', 'walked', 'previous', 'measure', 'taught', 'plotted', 'queries', 'asked', 'space'] as const;

/** A round is worked out when it is first looked at, so a keystroke pays only for the rounds that are in sight. */
function workOut(exercise: Exercise, room: Room, resources?: ResourceData): Lesson {
  const stages: Stage[] = [];
  const choices = roundsOn(exercise);
  const rounds = choices.map((choice) =>
    memoize(() => {
      const space = spaceOf(exercise, choice, resources);
      const queries = distinct(queriesFor(exercise, choice, space));
      return { space, queries, ranking: queries.filter(({ text }) => runQuery(space, text).matches.length > 0) };
    }),
  );
  const floor = room.noFloor ? AMPLE_ROOM : room;
  choices.forEach((choice, index) => {
    const round = roundOf(choice);
    const earlier = [...stages];
    const shared = memoize(() => {
      const { space, queries, ranking } = rounds[index]!();
      const forms = formsFor(round, choice, space);
      // A query that ranks nothing is asked only to show how the next round rescues it.
      const rescued =
        exercise.pace === 'brief' && ranking.length < queries.length ? (rounds[index + 1]?.().ranking ?? []) : [];
      const telling = queries.filter((query) => [...ranking, ...rescued].some(({ text }) => text === query.text));
      const names = namesOfForms(round, choice, choices.length === 1, forms.raw.taught);
      return { space, queries, forms, telling, names };
    });
    const planned = memoize(() => {
      const taped = earlier.find((stage) => stage.plotted && stage.plan.axes.every((axis) => axis.from === 0));
      return { plan: planOf(rounds[index]!().space, floor, taped?.plan.tape) };
    });
    for (const form of ['raw', 'unit'] as const) {
      const before = [...stages];
      const known = {
        id: `${roundId(exercise.rounds, choice)}-${form}`,
        axes: choice.axes ?? exercise.axes,
        form,
        room,
        choice,
        round,
      };
      const stage = withLazy(known, WORKED_OUT, () => {
        const { space, queries, forms, telling, names } = shared();
        const { taught, measure, asks } = forms[form];
        const asked = asks ? telling : [];
        const plotted = fitsFloor(space) && (form === 'unit' || measure === 'distance' || asked.length === 0);
        const previous = before.findLast((stage) => stage.taught);
        return {
          name: names[form],
          walked: taught && plotted && !room.noFloor,
          previous,
          measure,
          taught,
          plotted,
          queries,
          asked,
          space,
        };
      });
      stages.push(withLazy(stage, ['plan'], planned));
    }
  });
  const { items, assignable = items.filter((item) => item.kind !== 'marker') } = rounds[0]!().space;
  return { exercise, room, stages: stages as Lesson['stages'], assignable };
}

/** The lesson for a class that leaves these stages out, and so comes to each of the others from somewhere else. */
export function without(lesson: Lesson, leftOut: readonly Stage[]): Lesson {
  if (leftOut.length === 0) return lesson;
  const stages: Stage[] = [];
  for (const stage of lesson.stages) {
    const follows = stage.form === 'unit' && stage.previous?.space === stage.space;
    const previous = follows ? stages.at(-1) : stages.findLast((other) => other.taught);
    stages.push({ ...stage, previous, ...(leftOut.includes(stage) && { taught: false, walked: false }) });
  }
  return { ...lesson, stages: stages as Lesson['stages'] };
}

/** The stage with this id, or the first when an edit has removed it. */
export function stageOf(lesson: Lesson, id: string): Stage {
  return lesson.stages.find((stage) => stage.id === id) ?? lesson.stages[0];
}

export function formsOf(lesson: Lesson, stage: Stage): [raw: Stage, unit: Stage] {
  return lesson.stages.filter((other) => other.choice === stage.choice) as [Stage, Stage];
}

/** The stage before, if it ranks the same items, so that the two rankings can stand side by side. */
export function comparableTo({ previous, space }: Stage): Stage | undefined {
  const ids = (of: Space) => of.items.map((item) => item.id).join('\n');
  return previous && ids(previous.space) === ids(space) ? previous : undefined;
}

/** Words that are placed by pretrained vectors owe nothing to the exercise's texts. */
export const readsTexts = ({ round, space }: Stage) =>
  !round.resources?.includes('wordVectors') || space.items[0]?.kind === 'document';
