import { formatLength } from '../floor/lengths.ts';
import { tapedAxes } from '../floor/marks.ts';
import type { Form } from '../floor/plan.ts';
import { formsOf, type Lesson, type Stage } from '../lesson/lesson.ts';
import { moveOf, moveText, spotIn } from '../lesson/positions.ts';
import { shortened } from '../phrases.ts';
import type { Item } from '../rounds/space.ts';
import { axisName } from '../text/axis.ts';
import type { Chart } from './block.ts';

/** Each round's walked stages: its raw form, and its unit form if the class goes on to it. */
export function roundsIn(lesson: Lesson): [Stage, ...Stage[]][] {
  return lesson.stages
    .filter((stage) => stage.form === 'raw')
    .map((raw) => formsOf(lesson, raw).filter((stage) => stage.walked) as [Stage, ...Stage[]]);
}

/** Whether students reach this stage by counting its axis words in their own documents. */
export function isCounted({ space, axes }: Stage): boolean {
  return space.items[0]?.kind === 'document' && space.dimensions.join('\n') === axes.map(axisName).join('\n');
}

/** Stages with the same key stand on one tape. */
export const tapeKey = ({ plan: { tape } }: Stage) => JSON.stringify([tape.corner, tape.inset, tape.pitch]);

/** The stage, with a tape long enough for every round that shares it, so that it is laid only once. */
export function withWholeTape({ stages }: Lesson, stage: Stage): Stage {
  const sharing = stages.filter((other) => tapeKey(other) === tapeKey(stage)).map((other) => tapedAxes(other.plan));
  const axes = stage.plan.axes.map((axis, at) => {
    const all = at < 2 ? sharing.map((own) => own[at]!) : [axis];
    return { ...axis, from: Math.min(...all.map(({ from }) => from)), to: Math.max(...all.map(({ to }) => to)) };
  });
  return { ...stage, plan: { ...stage.plan, axes } };
}

export const axisNames = ({ plan }: Stage) => plan.axes.map((axis) => shortened(axis.name, 40));

export function chartOf({ plan, space }: Stage, forms: Form[]): Chart {
  return { plan, forms, items: space.items.map((item) => ({ ...item, vector: [] })) };
}

export const titled = ({ label, title }: Item) => (title ? `${label} · ${title}` : label);

/** The columns of `spotCells`. */
export function spotColumns(stages: readonly Stage[], names: readonly string[]): string[] {
  const upright = stages.some((stage) => stage.plan.axes.length > 2);
  const moving = stages.some((stage) => stage.previous);
  return [
    `Along ${names[0]}`,
    `Along ${names[1]}`,
    ...(upright ? ['Height'] : []),
    'Twine',
    ...(moving ? ['Move'] : []),
  ];
}

export function spotCells(stages: readonly Stage[], stage: Stage, item: Item): string[] {
  const spot = spotIn(stage, item);
  const show = (metres?: number) => (metres === undefined ? '–' : formatLength(metres, stage.plan.room.units));
  const axes = stages.some((other) => other.plan.axes.length > 2) ? [0, 1, 2] : [0, 1];
  return [
    ...axes.map((axis) => show(axis === 2 && stage.plan.axes.length < 3 ? undefined : spot?.point[axis])),
    show(spot?.twine),
    ...(stages.some((other) => other.previous) ? [moveText(moveOf(stage, item), stage)] : []),
  ];
}

/** Everything that stands on the floor at some time, with its part in each of these stages. */
export function playersIn(stages: readonly Stage[]): { item: Item; parts: (Item | undefined)[] }[] {
  const key = (item: Item) => `${item.number} ${item.label}`;
  const all = Map.groupBy(
    stages.flatMap((stage) => stage.space.items),
    key,
  );
  return [...all].map(([own, [item]]) => ({
    item: item!,
    parts: stages.map((stage) => stage.space.items.find((other) => key(other) === own)),
  }));
}
