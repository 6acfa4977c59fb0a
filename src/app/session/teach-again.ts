import { fillJobs } from '../../engine/teams/deal.ts';
import type { Session } from '../../model/session/schema.ts';
import { AT_THE_START, NO_ANSWERS } from '../../model/session/session.ts';

/** The same set-up, with no answers, nobody absent and nothing dropped for lateness. */
export function teachAgain(session: Session, created: number): Session {
  const name = `${session.name.replace(/ \(again\)$/, '').slice(0, 480)} (again)`;
  const everybody = session.students.map((student) => ({ ...student, absent: false }));
  const students = fillJobs(everybody, Math.max(1, ...everybody.map((student) => student.document)));
  const { skipped, dropped } = session.options;
  return {
    ...session,
    name,
    created,
    students,
    options: { ...session.options, skipped: skipped.filter((id) => !dropped.includes(id)), dropped: [] },
    answers: NO_ANSWERS,
    phones: [],
    ballots: [],
    progress: AT_THE_START,
    written: {},
  };
}
