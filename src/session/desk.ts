import { deckOf } from '../lesson/deck.ts';
import { steer } from '../roster/deal.ts';
import { scriptOf, type Step, stepOf } from '../script/script.ts';
import { changed } from './changes.ts';
import { type DeskCommand, isAmong, SHOW_COMMANDS } from './commands.ts';
import { applyEdit, type Context } from './edits.ts';
import { type History, NO_HISTORY, remember, sinceExerciseChosen, travel } from './history.ts';
import type { Session } from './session.ts';
import { applyShow, AT_REST, progressAt, type Show } from './show.ts';

/** The open session, with all that is not saved of it. */
export interface Desk extends Show {
  history: History;
}

export function deskOf(session: Session): Desk {
  return { session, passing: AT_REST, history: NO_HISTORY };
}

/** While documents walk one by one, a new order must not put one that the class has not met among those that it has. */
function lastSafeStep(before: Session, after: Session, { scene, placed }: Step): string | undefined {
  if (scene.kind !== 'claim' && scene.kind !== 'words' && scene.kind !== 'walk') return undefined;
  const [old, now] = [before.exercise.documents, after.exercise.documents];
  const shifted = now
    .slice(0, scene.item.number)
    .some((document, at) => document !== old[at] && old.includes(document));
  if (!shifted) return undefined;
  const stranger = now.findIndex((document) => !old.slice(0, placed).includes(document));
  const met = stranger < 0 ? now.length : stranger;
  return met === 0 ? 'count' : `walk-${met}`;
}

/** When an edit removes the current step, the lesson falls back to the one before, which reveals nothing new. */
function keepPlace(before: Session, after: Session, { lessonOf }: Context): Session {
  if (before.exercise === after.exercise && before.room === after.room) return after;
  const [old, script] = [before, after].map((session) => scriptOf(lessonOf(session), session.options)) as [
    Step[],
    Step[],
  ];
  const wanted = lastSafeStep(before, after, stepOf(old, after.progress.step)) ?? after.progress.step;
  const passed = old.slice(0, old.findIndex(({ id }) => id === wanted) + 1).map(({ id }) => id);
  const step = script.find(({ id }) => id === wanted) ?? script.findLast(({ id }) => passed.includes(id)) ?? script[0]!;
  return step.id === after.progress.step ? after : { ...after, progress: progressAt(script, step, after) };
}

/** New words or a new scale may lift a marker beyond the reach of the seated student who holds it. */
function keepLow(before: Session, after: Session, { lessonOf }: Context): Session {
  const holding = after.students.filter((student) => student.need && student.role === 'holder' && !student.absent);
  if (holding.length === 0 || (before.exercise === after.exercise && before.room === after.room)) return after;
  const deck = deckOf(lessonOf(after));
  const lifted = holding.filter((student) => !deck.low.includes(student.document));
  return { ...after, students: lifted.reduce((students, { id }) => steer(students, id, deck), after.students) };
}

function applied(desk: Desk, command: DeskCommand, context: Context): Desk {
  if (isAmong(SHOW_COMMANDS, command)) return { ...desk, ...applyShow(desk, command, context) };
  // The answers of another exercise must not appear on a projector that was showing those of this one.
  const passingAfter = (replaced: boolean) => (replaced ? AT_REST : desk.passing);
  if (command.type === 'undo' || command.type === 'redo') {
    const { history, session, replaced } = travel(desk.history, desk.session, command.type);
    return {
      history,
      passing: passingAfter(replaced),
      session: replaced ? session : keepPlace(desk.session, session, context),
    };
  }
  const edited = applyEdit(desk.session, command, context);
  if (changed(desk.session, edited) === desk.session) return desk;
  return {
    session: keepLow(desk.session, keepPlace(desk.session, edited, context), context),
    passing: passingAfter(command.type === 'use-exercise'),
    history: remember(desk.history, desk.session, command, context.now),
  };
}

export function applyCommand(desk: Desk, command: DeskCommand, context: Context): Desk {
  const next = applied(desk, command, context);
  // Once a class has met an exercise, Undo cannot take it from under what the class did.
  const begun = desk.session.progress.taught === null && next.session.progress.taught !== null;
  return begun && command.type !== 'undo' && command.type !== 'redo'
    ? { ...next, history: sinceExerciseChosen(next.history) }
    : next;
}
