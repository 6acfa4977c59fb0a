import type { Lesson } from '../lesson/lesson.ts';
import { editClass } from './class-edits.ts';
import { changed } from './changes.ts';
import { CLASS_EDITS, type Edit, EXERCISE_EDITS, isAmong } from './commands.ts';
import { editExercise } from './exercise-edits.ts';
import { type Answers, type Session, taughtAt } from './session.ts';

/** What the pure functions need from the world. */
export interface Context {
  now: number;
  lessonOf(session: Session): Lesson;
}

export function applyEdit(session: Session, edit: Edit, { now, lessonOf }: Context): Session {
  if (isAmong(EXERCISE_EDITS, edit)) return editExercise(session, edit, lessonOf);
  if (isAmong(CLASS_EDITS, edit)) return { ...session, students: editClass(session.students, edit, lessonOf(session)) };

  const { answers } = session;
  const answered = (changes: Partial<Answers>): Session => ({
    ...session,
    answers: { ...answers, ...changes },
    progress: taughtAt(session.progress, now),
  });
  switch (edit.type) {
    case 'rename':
      return { ...session, name: edit.name };
    case 'set-room':
      return { ...session, room: changed(session.room, edit.changes) };
    case 'set-options':
      return { ...session, options: changed(session.options, edit.changes) };
    case 'claim': {
      const { document, counts } = edit;
      return answered({
        claims: [
          ...answers.claims.filter((claim) => claim.document !== document),
          ...(counts ? [{ document, counts }] : []),
        ],
      });
    }
    case 'vote':
    case 'tape': {
      const { stage, query, item } = edit;
      const other = (entry: { stage: string; query: string; item: number }) =>
        entry.stage !== stage || entry.query !== query || entry.item !== item;
      return edit.type === 'vote'
        ? answered({
            votes: [
              ...answers.votes.filter(other),
              ...(edit.hands === null ? [] : [{ stage, query, item, hands: edit.hands }]),
            ],
          })
        : answered({
            tapes: [
              ...answers.tapes.filter(other),
              ...(edit.metres === null ? [] : [{ stage, query, item, metres: edit.metres }]),
            ],
          });
    }
  }
}
