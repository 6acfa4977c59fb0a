import type { Lesson } from '../lesson/lesson.ts';
import { isolated } from '../phrases.ts';
import type { Item } from '../rounds/space.ts';
import { blockOf, JOBS, ROLES, type Student } from '../roster/student.ts';
import { isOfficial } from '../roster/teams.ts';

/** Somebody who is handed paper. It is all that paper knows of a student, so an access need cannot reach a page. */
export interface Recipient {
  /** Empty where a blank is left to write it in. */
  name: string;
  item: number;
  job: string;
  duty: string;
  /** The pile that this paper belongs to. */
  pile: string;
}

const STAND_IN = {
  job: 'Stand-in',
  duty: 'A labelled object takes this place. Whoever finishes first looks after it.',
};
const ALONE = 'Stand at your spot and hold the marker at the end of the twine.';

const rankOf = (student: Student) => (student.role === 'voter' ? 2 : Number(isOfficial(student)));

/** The teams in order, then the carrier and the measurer, then the seating blocks. Absentees may yet come, so they stay. */
export function inHandingOrder(students: readonly Student[]): Student[] {
  return students.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || a.document - b.document || ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  );
}

function recipient(student: Student): Recipient {
  const { name, document, role } = student;
  const pile = [`Team ${document}`, 'Query team', `Block ${blockOf(document)}`][rankOf(student)]!;
  return { name: name.trim(), item: document, job: JOBS[role].name, duty: JOBS[role].duty, pile };
}

/** Everybody who has one of these items, and a spare for each item that nobody has. */
export function recipientsOf({ cast }: Lesson, students: readonly Student[], items: readonly Item[]): Recipient[] {
  const dealt = (item?: Item) => item !== undefined && item.kind !== 'marker' && item.number <= cast.length;
  const playing = inHandingOrder(students).filter((student) => dealt(items[student.document - 1]));
  const taken = new Set(playing.filter((student) => !isOfficial(student)).map((student) => student.document));
  const spares = items
    .filter((item) => !taken.has(item.number))
    .map((item): Recipient => {
      const unlisted = students.length === 0 && dealt(item);
      return {
        name: '',
        item: item.number,
        pile: '',
        ...(unlisted ? { job: JOBS.holder.name, duty: ALONE } : STAND_IN),
      };
    });
  return [...playing.map(recipient), ...spares];
}

/** Who has a document, in a sentence or two. */
export function teamText(students: readonly Student[], document: number): string {
  const team = inHandingOrder(students.filter((student) => student.document === document));
  const named = team.filter((student) => student.name.trim());
  return [...Map.groupBy(named, (student) => student.role)]
    .map(([role, some]) => {
      const job = role === 'voter' ? `Block ${blockOf(document)}` : JOBS[role].name + (some.length > 1 ? 's' : '');
      const names = some.map(({ name }) => isolated(name.trim()));
      return `${job}: ${names.join(', ')}`;
    })
    .join('  ·  ');
}
