import { dequal } from 'dequal/lite';
import { changed } from '../../base/changes.ts';
import { keptWith } from '../../base/memoize.ts';
import { NO_EDITS } from '../../model/exercise/exercise.ts';
import type { Exercise } from '../../model/exercise/schema.ts';
import type { Session } from '../../model/session/schema.ts';
import { idsOfAdded } from '../../script/added-steps.ts';
import { ANSWERS } from '../../script/facts.ts';
import { type Script, taughtBefore } from '../../script/script.ts';
import type { Step } from '../../script/step.ts';
import type { Context } from './context.ts';

const firstRoundOf = keptWith((exercise: Exercise): Exercise => ({ ...exercise, rounds: exercise.rounds.slice(0, 1) }));

const withFirstRound = (session: Session): Session =>
  session.exercise.rounds.length === 1 ? session : { ...session, exercise: firstRoundOf(session.exercise) };

function stepToKeep(id: string, old: Script, now: Script): string {
  const current = old.steps.find((step) => step.id === id);
  // A step that is still there may have come to stand after answers that the class has not had.
  const isSafe = (passed: Step) =>
    now.steps.some(
      (step) =>
        step.id === passed.id &&
        (passed.knows(ANSWERS.spots(old.lesson.stages[0])) || !step.knows(ANSWERS.spots(now.lesson.stages[0]))),
    );
  return !current || isSafe(current) ? id : (taughtBefore(old, current).findLast(isSafe) ?? now.steps[0]!).id;
}

/** Whether the step reached comes after the first round's spots. Like a later round's step, one that has gone does. */
export function hasSeenSpots(session: Session, { scriptOf }: Context): boolean {
  if (session.progress.step === '') return false;
  const { steps, lesson } = scriptOf(withFirstRound(session));
  return steps.find(({ id }) => id === session.progress.step)?.knows(ANSWERS.spots(lesson.stages[0])) ?? true;
}

/**
 * When an edit removes the current step, the lesson falls back to the taught step before it, and never forward to an
 * answer. For `typing`, only the first round is looked at, and only if its points, queries or steps have changed. A later
 * step that has gone leads to the first.
 */
export function keepPlace(before: Session, after: Session, { lessonOf, scriptOf }: Context, typing = false): Session {
  const { progress } = after;
  if ((before.exercise === after.exercise && before.room === after.room) || progress.step === '') return after;
  const [old, now] = [before, after].map((session) => (typing ? withFirstRound(session) : session)) as [
    Session,
    Session,
  ];
  const outline = (session: Session) => {
    const [{ space, queries }] = lessonOf(session).stages;
    const { added, moves, times } = session.exercise.script ?? NO_EDITS;
    const own = added.map((step) => [idsOfAdded(step), step.after, step.seconds]);
    return [space.items.map(({ vector }) => vector), queries, own, moves, times];
  };
  if (typing && dequal(outline(old), outline(now))) return after;
  return changed(after, { progress: { ...progress, step: stepToKeep(progress.step, scriptOf(old), scriptOf(now)) } });
}
