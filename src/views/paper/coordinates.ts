import { notchesIn } from '../../base/format/lengths.ts';
import { joined, present } from '../../base/format/lists.ts';
import { tuple } from '../../base/format/numbers.ts';
import { message, type Text } from '../../base/format/phrase.ts';
import { axisName } from '../../base/text/axis.ts';
import { tally } from '../../base/text/count.ts';
import { AXIS_LETTERS } from '../../base/vectors/vector.ts';
import { type Lesson, type Stage, walkedIn } from '../../engine/lesson.ts';
import { moveOf, spotIn, standingBefore } from '../../engine/positions.ts';
import type { Item } from '../../engine/space.ts';
import type { Student } from '../../model/student/schema.ts';
import { JOBS, nameOf } from '../../model/student/student.ts';
import { spotCells, spotColumns } from '../../script/parts/spots.ts';
import { rowOf } from '../../script/table.ts';
import { type Booklet, type BookletSection, tables } from './booklet.ts';
import { ABOUT } from './parts.ts';
import { inHandingOrder, teamText } from './recipients.ts';
import { chartOf, orderOfCounts, roundHeading, roundsIn } from './stages.ts';

export type Cell = string | number | null;

function countsIn({ exercise }: Lesson, stage: Stage, item: Item): number[] {
  const counted = stage.space.fromAxisWords && item.kind === 'document';
  return counted ? tally(exercise.documents[item.number - 1]!.text, stage.axes).counts : [];
}

export function coordinatesOf(lesson: Lesson, students: readonly Student[]): Booklet {
  const rounds = roundsIn(walkedIn(lesson));
  const sections = rounds.map((stages, at): BookletSection => {
    const [raw] = stages;
    const rows = raw.space.items.map((item) => {
      const counts = countsIn(lesson, raw, item);
      const spots = stages.map((stage) => [stage.name, ...spotCells(stages, stage, item)]);
      return {
        ...rowOf(
          item,
          joined([item.label, item.title], ' · '),
          counts.length > 0 ? message('coordinates.counts', { counts: tuple(counts) }) : '',
        ),
        group: { note: at === 0 && item.kind !== 'marker' ? teamText(students, item.number) : '', rows: spots },
      };
    });
    return {
      whole: at > 0 && rows.length <= 12,
      heading: rounds.length > 1 ? roundHeading(raw, at) : '',
      blocks: [
        { kind: 'map', chart: chartOf(raw, stages), height: rows.length > 12 ? 620 : 330 },
        ...tables({ head: ['', ...spotColumns(stages)], rows }),
      ],
    };
  });
  const [first] = lesson.stages;
  const lead = joined([message('coordinates.lead'), first.space.fromAxisWords && orderOfCounts(first)]);
  return { title: ABOUT.coordinates.name, lead, sections };
}

/** A row for each student, and for each item that nobody has. Lengths are numbers, so that a spreadsheet can work on them. */
export function coordinateRows(lesson: Lesson, students: readonly Student[]): (Cell | Text)[][] {
  const { room, assignable } = lesson;
  const stages = walkedIn(lesson);
  const [first] = lesson.stages;
  const axes = first.space.fromAxisWords ? first.axes : [];
  const [unit, notches] = room.units === 'metric' ? ['m', 100] : ['in', 2];
  const head = [
    message('coordinates.student'),
    message('coordinates.job'),
    message('coordinates.number'),
    assignable[0]?.kind === 'word' ? message('coordinates.word') : message('coordinates.document'),
    ...axes.map((axis) => message('coordinates.count-of', { word: axisName(axis) })),
    ...stages.flatMap((stage) =>
      present([
        ...stage.plan.axes.map((_, axis) => (axis < 2 ? AXIS_LETTERS[axis] : message('sign.height'))),
        message('coordinates.twine'),
        standingBefore(stage) && message('coordinates.move'),
      ]).map((column) => message('coordinates.column', { stage: stage.name, column, unit })),
    ),
  ];
  const cells = [...assignable, ...first.space.items.slice(assignable.length)].map((item) => [
    item.number,
    item.title || item.label,
    ...axes.map((_, axis) => countsIn(lesson, first, item)[axis] ?? null),
    ...stages.flatMap((stage) => {
      const spot = spotIn(stage, item);
      const move = standingBefore(stage) ? [moveOf(stage, item)?.metres] : [];
      const lengths = [...stage.plan.axes.map((_, axis) => spot?.point[axis]), spot?.twine, ...move];
      return lengths.map((metres) => (metres === undefined ? null : notchesIn(metres, room) / notches));
    }),
  ]);
  const teams = Map.groupBy(inHandingOrder(students), (student) => student.document);
  const rows = cells.flatMap(
    (own, at) =>
      teams.get(at + 1)?.map((student) => [nameOf(student), JOBS[student.role].name, ...own]) ?? [[null, null, ...own]],
  );
  return [head, ...rows];
}
