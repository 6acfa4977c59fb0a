import { INCH } from '../floor/lengths.ts';
import { type Lesson, type Stage, walkedIn } from '../lesson/lesson.ts';
import { moveOf, spotIn } from '../lesson/positions.ts';
import { listed, quoted, tuple } from '../phrases.ts';
import { JOBS, nameOf, type Student } from '../roster/student.ts';
import type { Item } from '../rounds/space.ts';
import { axisName } from '../text/axis.ts';
import { tally } from '../text/count.ts';
import { type Booklet, type Section, tables } from './block.ts';
import { inHandingOrder, teamText } from './recipients.ts';
import { axisNames, chartOf, isCounted, roundsIn, spotCells, spotColumns, titled } from './stages.ts';
import { AXIS_LETTERS } from '../vectors/vector.ts';

export type Cell = string | number | null;

function countsIn({ exercise }: Lesson, stage: Stage, item: Item): number[] {
  return isCounted(stage) && item.kind === 'document'
    ? tally(exercise.documents[item.number - 1]!.text, stage.axes).counts
    : [];
}

export function coordinatesOf(lesson: Lesson, students: readonly Student[]): Booklet {
  const rounds = roundsIn(lesson);
  const sections = rounds.map((stages, at): Section => {
    const [raw] = stages;
    const rows = raw.space.items.map((item) => {
      const counts = countsIn(lesson, raw, item);
      const spots = stages.map((stage) => [stage.name, ...spotCells(stages, stage, item)]);
      return {
        item: item.number,
        cells: [titled(item), counts.length > 0 ? `counts ${tuple(counts)}` : ''],
        group: { note: at === 0 && item.kind !== 'marker' ? teamText(students, item.number) : '', rows: spots },
      };
    });
    const chart = chartOf(
      raw,
      stages.map((stage) => stage.form),
    );
    return {
      whole: at > 0 && rows.length <= 12,
      heading: rounds.length > 1 ? `Round ${at + 1}: ${raw.name}` : '',
      blocks: [
        { kind: 'map', chart, height: rows.length > 12 ? 620 : 330 },
        ...tables({ head: ['', ...spotColumns(stages, axisNames(raw))], words: 1, rows }),
      ],
    };
  });
  const [first] = lesson.stages;
  const order = isCounted(first) ? ` Counts are in the order ${listed(axisNames(first).map(quoted))}.` : '';
  return { title: 'Coordinates', lead: `Lengths are from the origin to the marker.${order}`, sections };
}

/** A row for each student, and for each item that nobody has. Lengths are numbers, so that a spreadsheet can work on them. */
export function coordinateRows(lesson: Lesson, students: readonly Student[]): Cell[][] {
  const stages = walkedIn(lesson);
  const [first] = lesson.stages;
  const metric = lesson.room.units === 'metric';
  const size = (metres?: number) =>
    metres === undefined
      ? null
      : (metric ? Math.round(metres * 100 + 1e-9) / 100 : Math.round((2 * metres) / INCH + 1e-9) / 2) + 0;
  const head = [
    ...['Student', 'Job', 'Number', lesson.cast[0]?.kind === 'word' ? 'Word' : 'Document'],
    ...(isCounted(first) ? first.axes.map((axis) => `Count of ${axisName(axis)}`) : []),
    ...stages.flatMap(({ name, plan, previous }) =>
      [...AXIS_LETTERS.slice(0, plan.axes.length), 'twine', ...(previous ? ['move'] : [])].map(
        (column) => `${name}: ${column} (${metric ? 'm' : 'in'})`,
      ),
    ),
  ];
  const cells = first.space.items.map((item): Cell[] => [
    item.number,
    item.title || item.label,
    ...(isCounted(first) ? first.axes.map((_, axis) => countsIn(lesson, first, item)[axis] ?? null) : []),
    ...stages.flatMap((stage) => {
      const spot = spotIn(stage, item);
      const move = stage.previous ? [moveOf(stage, item)?.metres] : [];
      return [...stage.plan.axes.map((_, axis) => spot?.point[axis]), spot?.twine, ...move].map(size);
    }),
  ]);
  const teams = Map.groupBy(inHandingOrder(students), (student) => student.document);
  const rows = cells.flatMap(
    (own, at) =>
      teams.get(at + 1)?.map((student) => [nameOf(student), JOBS[student.role].name, ...own]) ?? [[null, null, ...own]],
  );
  return [head, ...rows];
}
