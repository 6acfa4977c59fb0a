import { askedIn, tellingQuery } from '../lesson/finder.ts';
import { type Lesson, type Stage, walkedIn } from '../lesson/lesson.ts';
import { quoted, shortened } from '../phrases.ts';
import type { Item } from '../rounds/space.ts';
import type { Options } from '../session/session.ts';
import { isZero, length } from '../vectors/vector.ts';

export type Phase = 'predict' | 'place' | 'measure' | 'reveal';

export type Scene =
  | { kind: 'welcome' | 'rules' | 'teams' | 'count' | 'everyone' }
  | { kind: 'claim' | 'words' | 'walk' | 'doubling' | 'formula'; item: Item }
  | { kind: 'neighbours' | 'exit'; revealed: boolean }
  | { kind: 'query'; text: string; phase: Phase }
  | { kind: 'idea'; next: Stage };

export interface Step {
  id: string;
  section: string;
  title: string;
  /** Seconds in each cut. A step with none is not in that cut. */
  budget: Record<Options['cut'], number>;
  /** Where the class stands, and how many of that stage's items have been revealed. */
  stage: Stage;
  placed: number;
  scene: Scene;
}

type Draft = [id: string, title: string, full: number, short: number, scene: Scene];

/** Past this many documents, the first few go one at a time and the rest walk together. */
const MOST_IN_TURN = 12;
const FEW = 6;

function section(name: string, stage: Stage, placed: number, drafts: Draft[]): Step[] {
  return drafts.map(([id, title, full, short, scene]) => ({
    id,
    section: name,
    title,
    budget: { full, short },
    stage,
    placed,
    scene,
  }));
}

const everybody = (name: string, stage: Stage, drafts: Draft[]) =>
  section(name, stage, stage.space.items.length, drafts);

function opening({ exercise, stages: [stage] }: Lesson): Step[] {
  const welcome: Draft = ['welcome', 'Welcome', 60, 30, { kind: 'welcome' }];
  const teams: Draft = ['teams', 'Teams', 120, 60, { kind: 'teams' }];
  if (stage.choice.kind !== 'count') return section('Getting started', stage, 0, [welcome, teams]);
  // A class at a brief lesson has counted before.
  const seconds = (budget: number) => (exercise.pace === 'brief' ? budget / 2 : budget);
  return section('Getting started', stage, 0, [
    welcome,
    ['rules', 'The rules', seconds(150), seconds(90), { kind: 'rules' }],
    teams,
    ['count', 'Count', seconds(240), seconds(180), { kind: 'count' }],
  ]);
}

function eachInTurn(stage: Stage): Step[] {
  const { items } = stage.space;
  const inTurn = items.length > MOST_IN_TURN ? items.slice(0, FEW) : items;
  const seconds = (budget: number) => Math.round((budget * Math.min(1, FEW / inTurn.length)) / 5) * 5;
  const steps = inTurn.flatMap((item) => [
    ...section('Onto the floor', stage, item.number - 1, [
      [`claim-${item.number}`, `${item.label}: the class’s count`, seconds(20), 0, { kind: 'claim', item }],
      [`words-${item.number}`, `${item.label}: the words`, seconds(35), seconds(30), { kind: 'words', item }],
    ]),
    ...section('Onto the floor', stage, item.number, [
      [`walk-${item.number}`, `${item.label}: walk`, seconds(35), seconds(30), { kind: 'walk', item }],
    ]),
  ]);
  const rest =
    inTurn === items
      ? []
      : everybody('Onto the floor', stage, [
          [`${stage.id}-walk`, 'Everybody else walks', 180, 120, { kind: 'everyone' }],
        ]);
  return [...steps, ...rest];
}

function neighbours(stage: Stage, name: string): Step[] {
  if (stage.space.items.length < 2) return [];
  return everybody(name, stage, [
    [`${stage.id}-neighbours`, 'Who is close to whom?', 60, 0, { kind: 'neighbours', revealed: false }],
    [`${stage.id}-closest`, 'The closest pairs', 60, 60, { kind: 'neighbours', revealed: true }],
  ]);
}

function queries(
  lesson: Lesson,
  stage: Stage,
  name: string,
  phases: Partial<Record<Phase, [full: number, short: number]>>,
): Step[] {
  const asked = askedIn(lesson, stage);
  // The short cut keeps two: the first, and the one whose winner changes.
  const telling = stage.space === lesson.stages[0].space ? tellingQuery(lesson) : undefined;
  const kept = [...new Set([asked[0], ...asked.filter((text) => text === telling), asked[1]])].slice(0, 2);
  return asked.flatMap((text) => {
    const { vector, path } = stage.space.place(text);
    const walkable = !isZero(vector);
    // A sum of words is there to be walked, at any pace.
    const { reveal, ...before } = phases;
    const own = path && stage.form === 'raw' ? { ...before, place: [90, 60], reveal } : phases;
    const drafts = (Object.entries(own) as [Phase, [number, number]][])
      .filter(([phase]) => walkable || phase === 'predict' || phase === 'reveal')
      .map(([phase, [full, short]]): Draft => [
        `${stage.id}-${phase}-${text}`,
        `${phase[0]!.toUpperCase()}${phase.slice(1)} ${quoted(shortened(text, 40))}`,
        full,
        kept.includes(text) ? short : 0,
        { kind: 'query', text, phase },
      ]);
    return everybody(name, stage, drafts);
  });
}

/** The shortest text that has a direction, and of those the one on most axes: its double stays on the floor. */
function shortest({ space }: Stage): Item | undefined {
  const axesUsed = (item: Item) => item.vector.filter(Boolean).length;
  return space.items
    .filter((item) => !isZero(item.vector))
    .sort((a, b) => axesUsed(b) - axesUsed(a) || length(a.vector) - length(b.vector))[0];
}

function discovery(lesson: Lesson, stage: Stage): Step[] {
  return [
    ...eachInTurn(stage),
    ...neighbours(stage, 'Onto the floor'),
    ...queries(lesson, stage, 'Queries', { predict: [30, 30], place: [20, 20], measure: [40, 0], reveal: [30, 40] }),
  ];
}

function normalising(lesson: Lesson, stage: Stage, first: boolean): Step[] {
  const raw = stage.previous!;
  const item = first ? shortest(raw) : undefined;
  const why: Draft[] = item
    ? [
        ['doubling', 'Why raw counts fail', 150, 90, { kind: 'doubling', item }],
        ['formula', 'The formula, worked', 180, 120, { kind: 'formula', item }],
      ]
    : [];
  const name = first ? 'The same twine for all' : stage.name;
  return [
    ...everybody(name, raw, why),
    ...everybody(name, stage, [[`${stage.id}-walk`, 'Everybody walks to the sphere', 180, 120, { kind: 'everyone' }]]),
    ...queries(lesson, stage, first ? 'The queries again' : name, { predict: [40, 20], reveal: [30, 40] }),
  ];
}

function furtherRound(lesson: Lesson, stage: Stage): Step[] {
  const idea: Draft[] =
    stage.choice.kind === 'count' && !stage.previous
      ? []
      : [[`${stage.id}-idea`, 'The idea', 120, 90, { kind: 'idea', next: stage }]];
  // Words are there to find their neighbours, once for each way of placing them.
  const mingles = stage.space.items[0]?.kind === 'word' && stage.previous?.choice.kind !== stage.choice.kind;
  return [
    ...(stage.previous ? everybody(stage.name, stage.previous, idea) : section(stage.name, stage, 0, idea)),
    ...everybody(stage.name, stage, [[`${stage.id}-walk`, 'Everybody walks', 120, 90, { kind: 'everyone' }]]),
    ...queries(lesson, stage, stage.name, { predict: [40, 30], reveal: [50, 40] }),
    // After the queries, whose answers the closest pairs would give away.
    ...(mingles || stage.queries.length === 0 ? neighbours(stage, stage.name) : []),
  ];
}

const scripts = new WeakMap<Lesson, Step[]>();

/** Every step of the lesson, in either cut. It is made from the exercise each time, so it cannot go stale. */
export function scriptOf(lesson: Lesson, options?: Pick<Options, 'skipped'>): Step[] {
  const walked = walkedIn(lesson);
  // The lesson closes where the class last stood, which is not on the sphere if that walk is skipped.
  const last = walked.findLast((stage) => !options?.skipped.includes(`${stage.id}-walk`)) ?? walked[0]!;
  const known = scripts.get(lesson);
  if (known?.at(-1)?.stage === last) return known;
  const discovers = lesson.exercise.pace === 'full' && walked[0]!.choice.kind === 'count';
  const steps = [
    ...opening(lesson),
    ...walked.flatMap((stage, at) => {
      if (stage.form === 'unit') return normalising(lesson, stage, discovers && at === 1);
      return discovers && at === 0 ? discovery(lesson, stage) : furtherRound(lesson, stage);
    }),
    ...everybody('Closing', last, [
      ['exit', 'Exit question', 90, 60, { kind: 'exit', revealed: false }],
      ['exit-answer', 'The answer', 30, 30, { kind: 'exit', revealed: true }],
    ]),
  ];
  scripts.set(lesson, steps);
  return steps;
}

export function isTaught(step: Step, { cut, skipped }: Pick<Options, 'cut' | 'skipped'>): boolean {
  return step.budget[cut] > 0 && !skipped.includes(step.id);
}

/** An unknown id gives the first step, which reveals nothing. */
export function stepOf(script: readonly Step[], id: string): Step {
  return script.find((step) => step.id === id) ?? script[0]!;
}

export function stepBeside(
  script: readonly Step[],
  step: Step,
  options: Options,
  way: 'next' | 'back',
): Step | undefined {
  const at = script.indexOf(step);
  const taught = (other: Step) => isTaught(other, options);
  return way === 'next' ? script.slice(at + 1).find(taught) : script.slice(0, at).findLast(taught);
}

/** The seconds that the plan gives to the steps before this one, or to all of them. */
export function secondsBefore(script: readonly Step[], options: Pick<Options, 'cut' | 'skipped'>, step?: Step): number {
  const before = step ? script.slice(0, script.indexOf(step)) : script;
  return before.reduce((sum, other) => sum + (isTaught(other, options) ? other.budget[options.cut] : 0), 0);
}
