import { scriptOf } from '../script/script.ts';
import { changed } from './changes.ts';
import { type DeskCommand, isAmong, SHOW_COMMANDS } from './commands.ts';
import { applyEdit, type Context } from './edits.ts';
import { type History, NO_HISTORY, remember, travel } from './history.ts';
import type { Session } from './session.ts';
import { applyShow, AT_REST, progressAt, type Show } from './show.ts';

/** The open session, with all that is not saved of it. */
export interface Desk extends Show {
  history: History;
}

export function deskOf(session: Session): Desk {
  return { session, passing: AT_REST, history: NO_HISTORY };
}

/** When an edit removes the current step, the lesson falls back to the one before, which reveals nothing new. */
function keepPlace(before: Session, after: Session, { lessonOf }: Context): Session {
  if (before.exercise === after.exercise && before.room === after.room) return after;
  const script = scriptOf(lessonOf(after));
  if (script.some((step) => step.id === after.progress.step)) return after;
  const old = scriptOf(lessonOf(before)).map((step) => step.id);
  const passed = new Set(old.slice(0, Math.max(0, old.indexOf(after.progress.step))));
  const step = script.findLast((other) => passed.has(other.id)) ?? script[0]!;
  return { ...after, progress: progressAt(script, step, after) };
}

export function applyCommand(desk: Desk, command: DeskCommand, context: Context): Desk {
  if (isAmong(SHOW_COMMANDS, command)) return { ...desk, ...applyShow(desk, command, context) };
  if (command.type === 'undo' || command.type === 'redo') {
    const { history, session } = travel(desk.history, desk.session, command.type);
    return { ...desk, history, session: keepPlace(desk.session, session, context) };
  }
  const session = keepPlace(desk.session, applyEdit(desk.session, command, context), context);
  if (changed(desk.session, session) === desk.session) return desk;
  // The answers of a new exercise must not appear on a projector that was showing those of the old.
  const { presenting, began } = desk.passing;
  const passing = command.type === 'use-exercise' ? { ...AT_REST, presenting, began } : desk.passing;
  return { session, passing, history: remember(desk.history, desk.session, command, context.now) };
}
