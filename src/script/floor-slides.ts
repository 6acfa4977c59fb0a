import type { Link, Marker } from '../figures/plot.ts';
import { formatLength } from '../floor/lengths.ts';
import type { Stage } from '../lesson/lesson.ts';
import { closestPairs } from '../lesson/neighbours.ts';
import { coordinatesIn, focusOn, markerId, plotOf } from '../lesson/plots.ts';
import { moveOf, moveText, movesNobody, pointIn, spotIn, vectorIn } from '../lesson/positions.ts';
import { lossNote, MEASURE_NAMES } from '../lesson/rankings.ts';
import { normalisingLines } from '../lesson/workings.ts';
import { figure, fixed, shortened, tuple } from '../phrases.ts';
import { fullName, type Item } from '../rounds/space.ts';
import { distance, isZero, length, scaled, type Vector } from '../vectors/vector.ts';
import { type Audience, placedMarkers } from './audience.ts';
import { exitOf } from './exit.ts';
import { countsBlock, type Picture } from './opening-slides.ts';
import type { Step } from './script.ts';
import { aside, callout, lead, table } from './slide.ts';

/** The numbers to look for on the tapes, which in a space of many dimensions are those of its shadow. */
export function floorCoordinates(stage: Stage, vector: Vector): string | undefined {
  const { dimensions, projection } = stage.space;
  if (dimensions.length <= projection.axes.length) return coordinatesIn(stage, vector);
  const shadow = vectorIn(stage, projection.project(vector).slice(0, projection.axes.length));
  return shadow ? tuple(shadow, 2) : undefined;
}

export function everyone(audience: Audience, { stage }: Step): Picture {
  const { plan, space, form, choice } = stage;
  const show = (metres: number) => formatLength(metres, plan.room.units);
  // When objects are put down among people who stay where they are, only the objects are news.
  const stays = (item: Item) => moveText(moveOf(stage, item), stage) === 'stay';
  const markers = space.items.filter((item) => item.kind === 'marker');
  const placing = markers.length > 0 && space.items.every((item) => markers.includes(item) !== stays(item));
  const moved = !placing && space.items.some((item) => moveOf(stage, item));
  const rows = (placing ? markers : space.items).map((item) => ({
    items: [item.number],
    label: item.label,
    cells: [
      floorCoordinates(stage, item.vector) ?? 'no direction',
      moved ? moveText(moveOf(stage, item), stage) : show(spotIn(stage, item)?.twine ?? 0),
    ],
  }));
  const moral =
    form === 'unit' ? `Keep your direction. Everybody takes ${show(plan.unitTwine)} of twine.` : choice.moral;
  const remarks = [
    ...(moral ? [lead(shortened(moral, 150))] : []),
    ...callout(movesNobody(stage) ? 'This round moves nobody: only the scale changes.' : undefined),
  ];
  return {
    heading: form === 'unit' ? 'Everybody walks to the sphere' : placing ? 'Put down the markers' : 'Walk to your spot',
    plot: plotOf(stage, { markers: placedMarkers(audience, stage) }),
    blocks: [
      ...remarks,
      table(['Point', moved ? 'Move' : 'Twine'], rows),
      ...aside([space.remark, lossNote(stage)].filter(Boolean).join(' ')),
    ],
  };
}

export function neighbours(audience: Audience, { stage }: Step, revealed: boolean): Picture {
  const markers = placedMarkers(audience, stage);
  if (!revealed) {
    const blocks = [
      lead('Look around. Point at the marker nearest to yours.'),
      ...aside(`Do the two of you have ${stage.space.items[0]?.kind === 'word' ? 'anything' : 'a topic'} in common?`),
    ];
    return { heading: 'Who is close to whom?', plot: plotOf(stage, { markers }), blocks };
  }
  const all = closestPairs(stage, Infinity);
  const pairs = all.slice(0, 5);
  const level = all.length > 1 && all[0]![stage.measure] === all.at(-1)![stage.measure];
  const tape = ({ item, other }: (typeof pairs)[number]) => {
    const [a, b] = [spotIn(stage, item), spotIn(stage, other)];
    return a && b ? formatLength(distance(a.point, b.point), stage.plan.room.units) : '–';
  };
  const links = pairs
    .slice(0, 3)
    .map((pair): Link => ({ kind: 'measure', from: markerId(pair.other), to: markerId(pair.item), label: tape(pair) }));
  const rows = pairs.map((pair) => ({
    items: [pair.other.number, pair.item.number],
    label: pair.item.kind === 'document' ? '' : `${pair.other.label}, ${pair.item.label}`,
    cells: [fixed(pair[stage.measure], 2), tape(pair)],
  }));
  return {
    heading: level ? 'No pair is closer than another' : 'The closest pairs',
    plot: plotOf(stage, { markers, links }),
    blocks: [table([MEASURE_NAMES[stage.measure], 'Tape'], rows), ...aside(lossNote(stage))],
  };
}

export function doubling(audience: Audience, { stage }: Step, item: Item): Picture {
  const twice = scaled(item.vector, 2);
  const copy: Marker = {
    id: 'copy',
    kind: 'ghost',
    number: item.number,
    point: pointIn(stage, twice)!,
    label: 'Pasted twice',
    detail: tuple(twice),
    focus: true,
  };
  const link: Link = { kind: 'step', from: markerId(item), to: copy.id };
  return {
    heading: 'Why raw counts fail',
    plot: plotOf(stage, { markers: [...focusOn(placedMarkers(audience, stage), [item]), copy], links: [link] }),
    blocks: [
      lead(`Paste ${item.label} twice. It says nothing new.`),
      countsBlock(stage, ['Once', item.vector], ['Twice', twice]),
      ...callout(
        `Yet it moves out along its own twine, and ends ${figure(length(item.vector), 2)} away from itself.`,
        'warn',
      ),
    ],
  };
}

export function formula(audience: Audience, { stage }: Step, item: Item): Picture {
  const squares = stage.axes.length === 2 ? 'x² + y²' : 'x² + y² + z²';
  return {
    heading: 'Keep the direction, drop the length',
    plot: plotOf(stage, { markers: focusOn(placedMarkers(audience, stage), [item]) }),
    blocks: [
      { kind: 'formula', lines: [`length = √(${squares})`, 'unit vector = vector ÷ length'] },
      {
        kind: 'working',
        working: { title: `${item.label} at ${tuple(item.vector)}`, lines: normalisingLines(item.vector) },
      },
      ...aside('This is called normalising. Now work out yours.'),
    ],
  };
}

export function idea(audience: Audience, { stage, placed }: Step, next: Stage): Picture {
  const example =
    next.space.items.findLast((item) => item.kind === 'marker') ??
    next.space.items.find((item) => !isZero(item.vector));
  const lines = example
    ? next.space
        .working(example)
        .slice(0, 4)
        .map(({ label, sum }) => ({ label, sum: shortened(sum, 110) }))
    : [];
  return {
    heading: next.name,
    plot: plotOf(stage, { markers: placedMarkers(audience, stage, placed) }),
    blocks: [
      lead(next.round.idea),
      { kind: 'formula', lines: next.round.formula },
      ...(example ? [{ kind: 'working' as const, working: { title: shortened(fullName(example), 50), lines } }] : []),
    ],
  };
}

export function exit(audience: Audience, { stage }: Step, revealed: boolean): Picture {
  const { question, answer, about } = exitOf(audience.lesson, stage);
  return {
    heading: 'Before you go',
    plot: plotOf(about, { markers: placedMarkers(audience, about) }),
    blocks: revealed
      ? [...aside(shortened(question, 260)), ...callout(shortened(answer, 340), 'good')]
      : [lead(shortened(question, 340))],
  };
}

/** The whole floor, with no query. */
export function overview(audience: Audience, stage: Stage): Picture {
  const rows = stage.space.items.map((item) => ({
    items: [item.number],
    label: item.title || item.label,
    cells: [floorCoordinates(stage, item.vector) ?? ''],
  }));
  return {
    heading: audience.lesson.exercise.title || 'The floor',
    plot: plotOf(stage, { markers: placedMarkers(audience, stage) }),
    blocks: [table([], rows, 12), ...aside(lossNote(stage))],
  };
}
