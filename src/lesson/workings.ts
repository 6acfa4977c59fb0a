import { formatLength } from '../floor/lengths.ts';
import { figure, quoted, shortened, tuple } from '../phrases.ts';
import { type Answer, type Match, matchesOf } from '../rounds/answer.ts';
import { fullName, type Item } from '../rounds/space.ts';
import { chordOf, degreesOf } from '../vectors/measures.ts';
import { dot, length, unit, type Vector } from '../vectors/vector.ts';
import { factor, type Working } from '../vectors/working.ts';
import type { Stage } from './lesson.ts';
import { moveOf, spotIn, tapeReading } from './positions.ts';

type Lines = Working['lines'];

const MOST_TERMS = 4;

/** Every term of a short sum. Of a long one, the first few that are not zero. */
function terms(size: number, matters: (axis: number) => boolean, term: (axis: number) => string): string {
  const axes = Array.from({ length: size }, (_, axis) => axis);
  if (size <= MOST_TERMS) return axes.map(term).join(' + ');
  const live = axes.filter(matters);
  const shown =
    live
      .slice(0, live.length > MOST_TERMS ? MOST_TERMS - 1 : MOST_TERMS)
      .map(term)
      .join(' + ') || '0';
  return live.length > MOST_TERMS ? `${shown} + ${live.length - MOST_TERMS + 1} more terms` : shown;
}

function rootOf(sum: string, squared: number, root: number): string {
  return `√(${sum}) = ${Number.isInteger(squared) ? `√${squared} = ` : ''}${figure(root)}`;
}

function lengthSum(vector: Vector): string {
  return rootOf(
    terms(
      vector.length,
      (axis) => vector[axis] !== 0,
      (axis) => `${factor(vector[axis]!)}²`,
    ),
    dot(vector, vector),
    length(vector),
  );
}

export function normalisingLines(vector: Vector): Lines {
  const direction = unit(vector);
  const size = figure(length(vector));
  const sum = !direction
    ? 'none: a text at the origin has no direction'
    : vector.length > MOST_TERMS
      ? `each coordinate ÷ ${size}`
      : `${tuple(vector)} ÷ ${size} = ${tuple(direction)}`;
  return [
    { label: 'Length', sum: lengthSum(vector) },
    { label: 'Unit vector', sum },
  ];
}

/** From coordinates to metres, by the tape's own marks: the length of one count may not be a round one. */
function scaling({ plan, form }: Stage): string {
  const { pitch, perMark } = plan.tape;
  const each = formatLength(form === 'unit' ? plan.unitTwine : pitch, plan.room.units);
  return form === 'unit' || perMark === 1 ? `× ${each}` : `÷ ${figure(perMark, 5)} a mark × ${each}`;
}

function floorLines(stage: Stage, item: Item): Lines {
  const spot = spotIn(stage, item);
  if (!spot) return [];
  const { plan, space, form } = stage;
  const show = (metres: number) => formatLength(metres, plan.room.units);
  const projected = space.projection.project(item.vector);
  const coordinates = form === 'raw' ? projected : unit(projected)!;
  const times = scaling(stage);
  const move = moveOf(stage, item);
  const shadow = space.dimensions.length > plan.axes.length && space.projection.kept !== undefined;
  const onFloor = `the dot product with each floor axis: ${tuple(projected.slice(0, plan.axes.length))}`;
  return [
    ...(shadow ? [{ label: 'On the floor', sum: onFloor }] : []),
    ...plan.axes.map((axis, at) => ({
      label: at === 2 ? 'Height' : `Along ${axis.name}`,
      sum: `${figure(coordinates[at]!)} ${times} = ${show(spot.point[at]!)}`,
    })),
    { label: 'Twine', sum: `${figure(length(coordinates))} ${times} = ${show(spot.twine)}` },
    ...(move ? [{ label: 'Move', sum: moveSum(stage, item, move.metres, move.along !== undefined) }] : []),
  ];
}

function moveSum(stage: Stage, item: Item, metres: number, slides: boolean): string {
  const show = (value: number) => formatLength(value, stage.plan.room.units);
  const twines = [stage.previous!, stage].map((of) => spotIn(of, item)!.twine).sort((a, b) => b - a);
  return slides
    ? `${twines.map(show).join(' − ')} = ${show(metres)}`
    : `${show(metres)} in a straight line from the last spot`;
}

/** From an item's text to its place on the floor. */
export function itemWorking(stage: Stage, item: Item): Working {
  return {
    title: fullName(item),
    lines: [...stage.space.working(item), ...normalisingLines(item.vector), ...floorLines(stage, item)],
  };
}

function scoreLines({ measure, form }: Stage, query: Vector, match: Match): Lines {
  const { vector } = match.item;
  if (measure === 'distance') {
    const squares = terms(
      query.length,
      (axis) => query[axis] !== vector[axis],
      (axis) => `(${figure(query[axis]!)} − ${factor(vector[axis]!)})²`,
    );
    return [
      {
        label: 'Distance',
        sum: rootOf(squares, dot(query, query) + dot(vector, vector) - 2 * match.dot, match.distance),
      },
    ];
  }
  if (measure === 'jaccard') {
    const either = dot(query, query) + dot(vector, vector) - match.dot;
    return [{ label: 'Jaccard', sum: `${match.dot} shared ÷ ${figure(either)} in either = ${figure(match.jaccard)}` }];
  }
  const products = terms(
    query.length,
    (axis) => query[axis]! * vector[axis]! !== 0,
    (axis) => `${factor(query[axis]!)} × ${factor(vector[axis]!)}`,
  );
  const product = { label: 'Dot product', sum: `${products} = ${figure(match.dot)}` };
  if (measure === 'dot') return [product];
  if (Number.isNaN(match.cosine)) return [{ label: 'Cosine', sum: 'none: a text at the origin has no direction' }];
  const cosine = figure(match.cosine);
  const angle = `${figure(degreesOf(match.cosine), 1)}°`;
  return [
    product,
    {
      label: 'Cosine',
      sum: `${figure(match.dot)} ÷ (${figure(length(query))} × ${figure(length(vector))}) = ${cosine}, an angle of ${angle}`,
    },
    ...(form === 'unit'
      ? [{ label: 'Unit distance', sum: `√(2 − 2 × ${factor(match.cosine)}) = ${figure(chordOf(match.cosine))}` }]
      : []),
  ];
}

function tapeLines(stage: Stage, answer: Answer, match: Match): Lines {
  const metres = tapeReading(stage, answer, match.item);
  if (metres === null) return [];
  const { plan, form, space } = stage;
  const show = (value: number) => formatLength(value, plan.room.units);
  const each = form === 'raw' ? plan.metresPerUnit : plan.unitTwine;
  const exact = space.projection.kept === undefined;
  return [
    {
      label: 'Tape reads',
      sum: exact
        ? `${figure(metres / each)} ${scaling(stage)} = ${show(metres)}`
        : `${show(metres)} between the two spots`,
    },
  ];
}

/** What the space itself has to say of the match. */
function ownLines({ space }: Stage, query: string, item: Item): Lines {
  if (space.column) return [{ label: space.column.heading, sum: space.column.sum(item, query) }];
  return space.evidence ? [{ label: 'Why', sum: space.evidence(item, query) }] : [];
}

/** From a query and an item to the score, and to what a tape measure would read. */
export function matchWorking(stage: Stage, answer: Answer, item: Item): Working {
  const match = matchesOf(answer.vector, [item])[0]!;
  const at = (vector: Vector) => (vector.length > MOST_TERMS ? '' : ` ${tuple(vector)}`);
  return {
    title: `${quoted(shortened(answer.text, 32))}${at(answer.vector)} to ${item.label}${at(item.vector)}`,
    lines: [
      ...scoreLines(stage, answer.vector, match),
      ...ownLines(stage, answer.text, item),
      ...tapeLines(stage, answer, match),
    ],
  };
}

export function queryWorking(answer: Answer): Working {
  return {
    title: quoted(shortened(answer.text, 60)),
    lines: [...(answer.working ?? []), ...normalisingLines(answer.vector)],
  };
}
