import { type BrowserWindow, shell } from 'electron';
import type { Handlers } from '../../src/protocol/commands.ts';
import type { ShellCommand } from '../../src/protocol/shell.ts';
import type { Projector } from '../windows/projector.ts';
import type { Workspace } from '../workspace.ts';
import { listLibrary, listRooms } from './library.ts';

const ZOOMS = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

/** Lists are read when their screen opens, so that a thousand sessions cost a launch nothing. */
function keepListsFresh(workspace: Workspace): void {
  let listedFor: unknown[] = [];
  workspace.onChange(() => {
    const { screen } = workspace.around;
    const state = [screen, workspace.id, screen === 'sessions' && workspace.session.name];
    if (state.every((part, at) => part === listedFor[at])) return;
    listedFor = state;
    if (screen === 'sessions') workspace.show({ sessions: workspace.sessions.list() });
    if (screen === 'library') workspace.show({ library: listLibrary(workspace) });
    if (screen === 'room') workspace.show({ rooms: listRooms(workspace) });
  });
}

export function desktop(workspace: Workspace, console: BrowserWindow, projector: Projector): Handlers<ShellCommand> {
  keepListsFresh(workspace);
  return {
    'open-screen': ({ screen }) => workspace.show({ screen, reviewed: [] }),
    'open-sheet': ({ sheet }) => workspace.show({ sheet }),
    'choose-display': ({ display }) => projector.choose(display),
    'swap-displays': () => projector.swap(),
    'toggle-full-screen': () => projector.toggleFullScreen(),
    'show-data-folder': () => void shell.openPath(workspace.around.about.home),
    zoom({ way }) {
      const now = workspace.settings.get('zoom') ?? 1;
      const next =
        { in: ZOOMS.find((zoom) => zoom > now), out: ZOOMS.findLast((zoom) => zoom < now), reset: 1 }[way] ?? now;
      workspace.settings.set('zoom', next);
      console.webContents.setZoomFactor(next);
    },
  };
}
