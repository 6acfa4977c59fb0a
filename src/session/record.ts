import { type DeskCommand, EXERCISE_EDITS, isAmong } from './commands.ts';
import type { Desk } from './desk.ts';
import { type Session, teachAgain } from './session.ts';

const HALF_A_DAY = 12 * 60 * 60 * 1000;

/**
 * A session that a class has met is a record of that class. When a command would rewrite it, this returns the new
 * session that takes the command in its place.
 */
export function successorFor({ session, passing }: Desk, command: DeskCommand, now: number): Session | undefined {
  const { progress, answers, students, name } = session;
  if (progress.taught === null) return undefined;
  const anotherDay = now - progress.taught > HALF_A_DAY;
  // On the same day it is the same class, with the same people missing.
  const successor = () => ({ ...teachAgain(session, now), ...(!anotherDay && { students }) });
  const changes = command.type === 'set-exercise' || command.type === 'set-room' ? Object.keys(command.changes) : [];

  if (command.type === 'use-exercise') return { ...successor(), name, exported: {} };
  // Counts and votes are about the axes that they were given for.
  const answered = answers.claims.length + answers.votes.length + answers.tapes.length > 0;
  if (changes.includes('axes') && answered) return successor();
  if (passing.presenting || !(progress.finished || anotherDay)) return undefined;

  if (command.type === 'set-class' || command.type === 'shuffle') return successor();
  if (command.type === 'set-room')
    return changes.every((key) => key === 'name' || key === 'units') ? undefined : successor();
  // A lesson that runs over two days may still gain a query on the second.
  return isAmong(EXERCISE_EDITS, command) && (progress.finished || changes.join() !== 'queries')
    ? successor()
    : undefined;
}
