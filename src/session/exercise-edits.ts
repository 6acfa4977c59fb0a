import { type Document, type Exercise, MOST_DOCUMENTS } from '../exercise/exercise.ts';
import { deckOf } from '../lesson/deck.ts';
import { castSize, type Lesson } from '../lesson/lesson.ts';
import { Refusal } from '../refusal.ts';
import { deal, rebalance } from '../roster/deal.ts';
import { changed } from './changes.ts';
import type { ExerciseEdit } from './commands.ts';
import { AT_THE_START, NO_ANSWERS, type Session } from './session.ts';

function withExercise(session: Session, exercise: Exercise): Session {
  const resized = castSize(exercise) !== castSize(session.exercise);
  return {
    ...session,
    exercise,
    students: resized ? rebalance(session.students, castSize(exercise)) : session.students,
  };
}

/** Puts the documents in a new order, or leaves one out. Teams and answers follow their documents. */
function rearranged(session: Session, documents: Document[], order: number[]): Session {
  const exercise = { ...session.exercise, documents };
  if (exercise.rounds[0]!.words?.length) return { ...session, exercise };
  const now = (number: number) => order.indexOf(number) + 1;
  const follow = <T extends { item: number }>(entries: T[]) =>
    entries.flatMap((entry) => (now(entry.item) ? { ...entry, item: now(entry.item) } : []));
  const { claims, votes, tapes } = session.answers;
  const answers = {
    ...session.answers,
    claims: claims.flatMap((claim) => (now(claim.document) ? { ...claim, document: now(claim.document) } : [])),
    votes: follow(votes),
    tapes: follow(tapes),
  };
  // A number past the end marks a student as needing a new team.
  const students = session.students.map((student) => ({
    ...student,
    document: now(student.document) || order.length + 1,
  }));
  return withExercise({ ...session, answers, students }, exercise);
}

export function editExercise(session: Session, edit: ExerciseEdit, lessonOf: (session: Session) => Lesson): Session {
  const { exercise } = session;
  const { documents } = exercise;
  const numbers = documents.map((_, index) => index + 1);
  const inOrder = (order: number[]) =>
    rearranged(
      session,
      order.map((number) => documents[number - 1]!),
      order,
    );
  if ('number' in edit && edit.number > documents.length) return session;

  switch (edit.type) {
    case 'set-exercise':
      return withExercise(session, changed(exercise, edit.changes));
    case 'edit-document':
      return withExercise(session, {
        ...exercise,
        documents: documents.with(edit.number - 1, changed(documents[edit.number - 1]!, edit.changes)),
      });
    case 'add-documents':
      if (documents.length + edit.documents.length > MOST_DOCUMENTS)
        throw new Refusal(`A floor holds at most ${MOST_DOCUMENTS} documents.`);
      return withExercise(session, { ...exercise, documents: [...documents, ...edit.documents] });
    case 'remove-document':
      if (documents.length === 1) throw new Refusal('An exercise needs at least one document.');
      return inOrder(numbers.toSpliced(edit.number - 1, 1));
    case 'move-document':
      return inOrder(numbers.toSpliced(edit.number - 1, 1).toSpliced(edit.to - 1, 0, edit.number));
    case 'use-exercise': {
      const name = session.name === exercise.title ? edit.exercise.title : session.name;
      const options = { ...session.options, skipped: [] };
      const fresh = {
        ...session,
        name,
        options,
        exercise: edit.exercise,
        source: edit.source,
        answers: NO_ANSWERS,
        progress: AT_THE_START,
      };
      const same = castSize(edit.exercise) === castSize(exercise) && !session.students.some((student) => student.need);
      return same ? fresh : { ...fresh, students: deal(session.students, deckOf(lessonOf(fresh))) };
    }
  }
}
