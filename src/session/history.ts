import { changed } from './changes.ts';
import type { Edit } from './commands.ts';
import type { Session } from './session.ts';

interface Entry {
  /** The session on the other side of the edit. */
  session: Session;
  type: Edit['type'];
  label: string;
  gesture: string;
  at: number;
}

export interface History {
  past: Entry[];
  future: Entry[];
}

export const NO_HISTORY: History = { past: [], future: [] };

const MOST_UNDONE = 200;
/** Keystrokes in one field with no longer a pause than this are one edit. */
const PAUSE = 2000;

const LABELS: Record<Edit['type'], string> = {
  'set-exercise': 'change to the exercise',
  'edit-document': 'change to a document',
  'add-documents': 'new document',
  'remove-document': 'removal of a document',
  'move-document': 'move of a document',
  'use-exercise': 'change of exercise',
  'set-class': 'new class list',
  admit: 'new student',
  'edit-student': 'change to a student',
  'remove-student': 'removal of a student',
  assign: 'move of a student',
  shuffle: 'shuffle',
  'name-holder': 'name',
  rename: 'renaming',
  'set-room': 'change to the room',
  'set-options': 'setting',
  claim: 'count',
  vote: 'show of hands',
  tape: 'tape reading',
};

/** Names the field that an edit was typed in. A click is a gesture of its own, and has no name. */
function gestureOf(edit: Edit, before: Session): string {
  switch (edit.type) {
    case 'rename':
      return edit.type;
    case 'edit-document':
      return `${edit.type} ${edit.number} ${Object.keys(edit.changes)}`;
    case 'edit-student':
      return edit.changes.name === undefined ? '' : `${edit.type} ${edit.id}`;
    case 'name-holder':
    case 'claim':
      return `${edit.type} ${edit.document}`;
    case 'vote':
      return `${edit.type} ${edit.stage} ${edit.query} ${edit.item}`;
    case 'set-room':
      return Object.keys(edit.changes).join() === 'name' ? 'room name' : '';
    case 'set-exercise': {
      const { axes, queries, rounds } = edit.changes;
      const { exercise } = before;
      const clicked =
        (axes && axes.length !== exercise.axes.length) ||
        (queries && queries.length !== exercise.queries.length) ||
        (rounds && rounds.length !== exercise.rounds.length);
      return clicked ? '' : `${edit.type} ${Object.keys(edit.changes)}`;
    }
    default:
      return '';
  }
}

export function remember({ past }: History, before: Session, edit: Edit, at: number): History {
  const gesture = gestureOf(edit, before);
  const last = past.at(-1);
  if (last && gesture && last.gesture === gesture && at - last.at <= PAUSE)
    return { past: past.with(-1, { ...last, at }), future: [] };
  return {
    past: [...past.slice(1 - MOST_UNDONE), { session: before, type: edit.type, label: LABELS[edit.type], gesture, at }],
    future: [],
  };
}

/** Without the edits that lead back to another exercise, or on to one. */
export function sinceExerciseChosen({ past }: History): History {
  return { past: past.slice(past.findLastIndex((entry) => entry.type === 'use-exercise') + 1), future: [] };
}

/**
 * Undoes or redoes one edit. The step reached, the queries tried, the link to the library and what was exported are not
 * edits, and stay, unless the whole exercise is `replaced`.
 */
export function travel(history: History, session: Session, way: 'undo' | 'redo') {
  const [from, to] = way === 'undo' ? [history.past, history.future] : [history.future, history.past];
  const entry = from.at(-1);
  if (!entry) return { history, session, replaced: false };
  const left = from.slice(0, -1).map((other) => ({ ...other, gesture: '' }));
  const joined = [...to, { ...entry, session, gesture: '' }];
  const replaced = entry.type === 'use-exercise';
  const { progress, source, exported } = session;
  const answers = changed(entry.session.answers, { tried: session.answers.tried });
  return {
    history: way === 'undo' ? { past: left, future: joined } : { past: joined, future: left },
    session: { ...entry.session, exported, ...(!replaced && { progress, source, answers }) },
    replaced,
  };
}
