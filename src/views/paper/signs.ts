import { range } from 'd3';
import { message, type Text } from '../../base/format/phrase.ts';
import { AXIS_LETTERS } from '../../base/vectors/vector.ts';
import { markValue } from '../../engine/floor/marks.ts';
import { type Lesson, walkedIn } from '../../engine/lesson.ts';
import type { Student } from '../../model/student/schema.ts';
import { queriesOn } from '../../script/examples.ts';
import { seatingBlockName } from './recipients.ts';
import { playersIn, withWholeTape } from './stages.ts';

export const SIGNS_A_PAGE = { small: 6, large: 2 };

export interface Sign {
  /** Small, above the text. */
  kicker: Text;
  text: Text;
  detail?: Text;
  axis?: number;
  item?: number;
}

export interface Signs {
  /** Half a page each. */
  large: Sign[];
  /** The tape's numbers. */
  small: Sign[];
}

const distinct = (signs: Sign[]) => [...new Map(signs.map((sign) => [JSON.stringify(sign), sign])).values()];

export function signsOf(lesson: Lesson, students: readonly Student[]): Signs {
  const stages = walkedIn(lesson);
  const kicker = (axis: number) =>
    axis < 2 ? message('sign.axis', { letter: AXIS_LETTERS[axis]! }) : message('sign.height');
  const axes = stages.flatMap(({ plan }) =>
    plan.axes.map(({ name }, axis) => ({ kicker: kicker(axis), text: name, axis })),
  );
  const numbers = stages
    .filter((stage, at) => stage.form === 'raw' || at === 0)
    .map((stage) => withWholeTape(lesson, stage))
    .flatMap(({ plan }) =>
      plan.axes.flatMap(({ from, to }, axis) =>
        range(from, to + 1)
          .filter(Boolean)
          .map((mark) => ({ kicker: kicker(axis), text: markValue(plan.tape, mark), axis })),
      ),
    );
  const items = playersIn(stages).map(({ item }) => ({
    kicker: '',
    text: item.label,
    detail: item.title,
    item: item.number,
  }));
  const queries = stages.flatMap((stage) =>
    queriesOn(lesson, stage).map(({ text }) => ({ kicker: message('sign.query'), text })),
  );
  const blocks = lesson.assignable
    .filter((item) => students.some((student) => student.role === 'voter' && student.document === item.number))
    .map((item) => ({ kicker: message('sign.seats'), text: seatingBlockName(item.number), detail: item.label }));
  return {
    large: distinct([...axes, ...items, ...queries, ...blocks]),
    small: distinct([{ kicker: message('sign.origin'), text: '0' }, ...numbers]),
  };
}
