import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Exercise } from '../../src/exercise/exercise.ts';
import { formatSides } from '../../src/floor/lengths.ts';
import { quoted } from '../../src/phrases.ts';
import type { Handlers } from '../../src/protocol/commands.ts';
import type { LibraryCommand, LibraryEntry } from '../../src/protocol/library.ts';
import { Refusal } from '../../src/refusal.ts';
import { exerciseFileOf } from '../../src/session/exchange.ts';
import { EXTENSION } from '../../src/session/session.ts';
import { axisName } from '../../src/text/axis.ts';
import { fileNameOf, writeFiles } from '../files.ts';
import { builtIn, builtInIds, FIRST_EXERCISE } from '../resources.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import type { Workspace } from '../workspace.ts';

/** A built-in exercise has no `source`, so edits to it stay in the session and the original is never written. */
function find({ exercises }: Workspace, id: string): { exercise: Exercise; source: string | null } | undefined {
  const own = exercises.get(id);
  if (own) return { exercise: own, source: id };
  return builtInIds().includes(id) ? { exercise: builtIn(id), source: null } : undefined;
}

export function usualExercise(workspace: Workspace): { exercise: Exercise; source: string | null } {
  return find(workspace, workspace.settings.get('usual') ?? '') ?? { exercise: builtIn(), source: null };
}

function shelve({ exercises }: Workspace, exercise: Exercise): string {
  const id = exercises.all().find((entry) => isDeepStrictEqual(entry.value, exercise))?.id ?? randomUUID();
  exercises.set(id, exercise);
  return id;
}

/** Puts an exercise in the library and uses it: in this session and, if it is to be the usual one, in new ones. */
export function takeUp(workspace: Workspace, exercise: Exercise, usual = true): void {
  const source = shelve(workspace, exercise);
  if (usual) workspace.settings.set('usual', source);
  workspace.apply({ type: 'use-exercise', exercise, source });
}

export function listLibrary(workspace: Workspace): LibraryEntry[] {
  const all = [
    ...workspace.exercises.all().map((entry) => ({ ...entry, own: true })),
    ...builtInIds().map((id) => ({ id, value: builtIn(id), own: false })),
  ];
  const usual = all.find(({ id }) => id === workspace.settings.get('usual'))?.id ?? FIRST_EXERCISE;
  return all.map(({ id, own, value: { title, summary, documents, axes, pace } }) => ({
    id,
    shelf: own ? 'own' : pace === 'full' ? 'exercises' : 'lessons',
    title,
    summary,
    documents: documents.length,
    axes: pace === 'full' ? axes.map(axisName) : [],
    usual: id === usual,
  }));
}

export const listRooms = ({ rooms }: Workspace) => rooms.all().map((entry) => entry.value);

export async function saveExchange(
  workspace: Workspace,
  dialogs: Dialogs,
  title: string,
  contents: string,
): Promise<void> {
  const path = await dialogs.save('exchange', fileNameOf(title, EXTENSION), {
    name: 'Vector Floor file',
    extensions: [EXTENSION],
  });
  if (!path) return;
  await writeFiles([{ path, contents }]);
  workspace.tell(`Saved ${basename(path)}.`);
}

export function library(workspace: Workspace, dialogs: Dialogs): Handlers<LibraryCommand> {
  const { exercises, rooms, settings } = workspace;
  const refresh = () => workspace.show({ library: listLibrary(workspace), rooms: listRooms(workspace) });
  function found(id: string) {
    const entry = find(workspace, id);
    if (!entry) throw new Refusal('That exercise is no longer in the library.');
    return entry;
  }

  return {
    'use-from-library'({ id }) {
      workspace.apply({ type: 'use-exercise', ...found(id) });
      workspace.show({ screen: 'texts' });
    },
    'save-to-library'() {
      workspace.record({ source: shelve(workspace, workspace.session.exercise) });
      refresh();
      if (!workspace.store.unsaved) workspace.tell('A copy is in your library, and it will follow your edits here.');
    },
    'remove-from-library'({ id }) {
      const { exercise } = found(id);
      workspace.reversibly(
        'removal of an exercise',
        () => (exercises.remove(id), refresh()),
        () => (exercises.set(id, exercise), refresh()),
      );
      workspace.tell(`Removed ${quoted(exercise.title)} from the library. Sessions keep their own copies.`, {
        undo: true,
      });
    },
    'make-usual'({ id }) {
      settings.set('usual', id);
      refresh();
    },
    'export-exercise'() {
      const { exercise } = workspace.session;
      return saveExchange(workspace, dialogs, exercise.title, exerciseFileOf(exercise));
    },
    'save-room'() {
      const { name, width, depth, units } = workspace.session.room;
      const trimmed = name.trim() || formatSides(width, depth, units);
      if (trimmed !== name) workspace.apply({ type: 'set-room', changes: { name: trimmed } });
      rooms.set(trimmed, workspace.session.room);
      refresh();
    },
    'forget-room'({ name }) {
      const room = rooms.get(name);
      if (!room) return;
      workspace.reversibly(
        'removal of a room',
        () => (rooms.remove(name), refresh()),
        () => (rooms.set(name, room), refresh()),
      );
      workspace.tell(`Forgot ${quoted(name)}.`, { undo: true });
    },
  };
}
