import { range } from 'd3';
import { askedIn } from '../lesson/finder.ts';
import { type Lesson, walkedIn } from '../lesson/lesson.ts';
import { figure } from '../phrases.ts';
import { blockOf, type Student } from '../roster/student.ts';
import { playersIn, withWholeTape } from './stages.ts';
import { AXIS_LETTERS } from '../vectors/vector.ts';

export interface Sign {
  /** Small, above the text. */
  kicker: string;
  text: string;
  detail?: string;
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
  const kicker = (axis: number) => (axis < 2 ? `${AXIS_LETTERS[axis]} axis` : 'height');
  const axes = stages.flatMap(({ plan }) =>
    plan.axes.map(({ name }, axis) => ({ kicker: kicker(axis), text: name, axis })),
  );
  const numbers = stages
    .map((stage) => withWholeTape(lesson, stage))
    .flatMap(({ plan }) =>
      plan.axes.flatMap(({ from, to }, axis) =>
        range(from, to + 1)
          .filter(Boolean)
          .map((mark) => ({ kicker: kicker(axis), text: figure(mark * plan.tape.perMark, 5), axis })),
      ),
    );
  const items = playersIn(stages).map(({ item }) => ({
    kicker: '',
    text: item.label,
    detail: item.title,
    item: item.number,
  }));
  const queries = stages.flatMap((stage) => askedIn(lesson, stage).map((text) => ({ kicker: 'query', text })));
  const blocks = lesson.cast
    .filter((item) => students.some((student) => student.role === 'voter' && student.document === item.number))
    .map((item) => ({ kicker: 'seats', text: `Block ${blockOf(item.number)}`, detail: item.label }));
  return {
    large: distinct([...axes, ...items, ...queries, ...blocks]),
    small: distinct([{ kicker: 'origin', text: '0' }, ...numbers]),
  };
}
