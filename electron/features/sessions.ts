import { app } from 'electron';
import { USUAL_ROOM } from '../../src/floor/room.ts';
import { quoted } from '../../src/phrases.ts';
import type { Handlers } from '../../src/protocol/commands.ts';
import type { SessionCommand } from '../../src/protocol/sessions.ts';
import { Refusal } from '../../src/refusal.ts';
import { sessionFileOf } from '../../src/session/exchange.ts';
import { newSession, type Session, teachAgain } from '../../src/session/session.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import type { Workspace } from '../workspace.ts';
import { listRooms, saveExchange, usualExercise } from './library.ts';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

/** The usual exercise, with the room and paper of the session before. The room's overrides belonged to its exercise. */
function freshSession(workspace: Workspace, before?: Session): Session {
  const { exercise, source } = usualExercise(workspace);
  const paper = before?.options.paper ?? (LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'letter' : 'a4');
  const room = before ? { ...before.room, scale: null, twine: null, inset: null } : USUAL_ROOM;
  return { ...newSession(exercise, room, Date.now(), paper), source };
}

/** Opens the preferred session, or else the latest that can be read, or else a new one. */
export function resume(workspace: Workspace, preferred?: string): void {
  const { sessions } = workspace;
  function* candidates() {
    if (preferred) yield preferred;
    for (const entry of sessions.list()) if (!entry.deleted) yield entry.id;
  }
  for (const id of candidates()) {
    const session = sessions.get(id);
    if (session) return workspace.open(session, id);
  }
  workspace.open(freshSession(workspace));
}

export function sessions(workspace: Workspace, dialogs: Dialogs): Handlers<SessionCommand> {
  const stored = workspace.sessions;
  const refresh = () => workspace.show({ sessions: stored.list() });

  let renaming: { id: string; undo(): void } | undefined;

  function load(id: string): Session {
    const session = id === workspace.id ? workspace.session : stored.get(id);
    if (!session) throw new Refusal('That session is damaged, and cannot be read.');
    return session;
  }

  function enter(session: Session, id?: string) {
    workspace.open(session, id);
    workspace.show({ screen: session.progress.share > 0 ? 'teach' : 'texts', reviewed: [] });
  }

  function restore(id: string) {
    stored.setDeleted(id, false);
    refresh();
  }

  function remove(id: string) {
    stored.setDeleted(id, true);
    if (id === workspace.id) resume(workspace);
  }

  return {
    'new-session': () => enter(freshSession(workspace, workspace.session)),
    'open-session': ({ id }) => enter(load(id), id),
    'teach-again': ({ id }) => enter(teachAgain(load(id), Date.now())),
    'rename-session'({ id, name }) {
      if (id === workspace.id) return workspace.apply({ type: 'rename', name });
      const session = load(id);
      const call = (called: string) => () => (stored.save(id, { ...session, name: called }), refresh());
      // The keystrokes of one renaming are undone together.
      const typing = renaming?.id === id && workspace.outside?.undo === renaming.undo && !workspace.outside.undone;
      renaming = typing ? renaming! : { id, undo: call(session.name) };
      workspace.reversibly('renaming', call(name), renaming.undo);
    },
    'delete-session'({ id }) {
      const name = stored.get(id)?.name;
      workspace.reversibly(
        'deletion of a session',
        () => (remove(id), refresh()),
        () => restore(id),
      );
      workspace.tell(`Deleted ${name ? quoted(name) : 'the session'}.`, { undo: true });
    },
    'restore-session': ({ id }) => restore(id),
    'erase-session'({ id }) {
      remove(id);
      stored.erase(id);
      workspace.outside = undefined;
      workspace.show({ reviewed: [] });
      refresh();
      workspace.tell('The session is gone, from the backups too.');
    },
    'export-session'({ id, names }) {
      const session = load(id);
      return saveExchange(workspace, dialogs, session.name, sessionFileOf(session, names));
    },
    review: ({ ids }) => workspace.show({ reviewed: ids.map((id) => ({ id, session: load(id) })) }),
    'restore-backup'({ accept }) {
      const backup = workspace.settings.get('damage')?.backup;
      if (accept && backup) workspace.store.restore(backup.path);
      workspace.settings.set('damage', null);
      workspace.show(accept ? { screen: 'sessions', sessions: stored.list(), rooms: listRooms(workspace) } : {});
    },
  };
}
