import type { Marker } from '../figures/plot.ts';
import type { Lesson, Stage } from '../lesson/lesson.ts';
import { itemMarkers } from '../lesson/plots.ts';
import type { Student } from '../roster/student.ts';
import { holdersOf } from '../roster/teams.ts';
import type { Answers, Session } from '../session/session.ts';

/** What slides are made from. Access needs never get this far, nor names while they are hidden. */
export interface Audience {
  lesson: Lesson;
  students: Student[];
  answers: Answers;
}

export function audienceOf({ students, answers, options }: Session, lesson: Lesson): Audience {
  const shown = students.map((student) => ({ ...student, need: null, name: options.hideNames ? '' : student.name }));
  return { lesson, students: shown, answers };
}

/** The markers of the first `placed` items. */
export function placedMarkers({ students }: Audience, stage: Stage, placed = Infinity): Marker[] {
  return itemMarkers(stage, stage.space.items.slice(0, placed), holdersOf(students));
}
