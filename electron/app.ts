import { app, Menu } from 'electron';
import { flushCompileCache } from 'node:module';
import { resolve } from 'node:path';
import { z } from 'zod';
import { PROJECTOR_MAY } from '../src/protocol/commands.ts';
import { shortcutFor, SHORTCUTS } from '../src/protocol/shortcuts.ts';
import { corpus } from './features/corpus.ts';
import { importing } from './features/importing.ts';
import { library } from './features/library.ts';
import { paper } from './features/paper.ts';
import { resume, sessions } from './features/sessions.ts';
import { desktop } from './features/shell.ts';
import { Gate } from './gate.ts';
import { logError, logEvent, openLog } from './log.ts';
import { Store } from './store/store.ts';
import { openConsole } from './windows/console.ts';
import { Dialogs } from './windows/dialogs.ts';
import { keepMenu } from './windows/menu.ts';
import { Projector } from './windows/projector.ts';
import { Workspace } from './workspace.ts';

const RETRY_EVERY = 3000;
const BACK_UP_EVERY = 10 * 60_000;

function keepSafe(workspace: Workspace): void {
  const { store } = workspace;
  function backUp() {
    try {
      store.backUp();
    } catch (error) {
      logError('The backup failed', error);
    }
  }
  const backUpBetweenLessons = () => workspace.desk.passing.presenting || (backUp(), workspace.show());
  setTimeout(backUpBetweenLessons, 5000).unref();
  setInterval(backUpBetweenLessons, BACK_UP_EVERY).unref();
  setInterval(() => store.unsaved && (store.retry(), workspace.show()), RETRY_EVERY).unref();
  app.on('will-quit', backUp);
}

/** Opens the console, and returns the way to open files in it. */
function open(home: string): (paths: string[]) => Promise<void> {
  const workspace = new Workspace(new Store(home), {
    version: app.getVersion(),
    home,
    mac: process.platform === 'darwin',
  });
  // The window comes first, so that its process starts while the session is read.
  const { window } = openConsole(workspace);
  resume(workspace, workspace.settings.get('session'));
  const dialogs = new Dialogs(window, workspace.settings);
  const projector = new Projector(workspace, window, ({ window: { webContents } }) => {
    gate.admit(webContents, PROJECTOR_MAY);
    // Its page may not give these two commands, so the keys are read before they reach it.
    webContents.on('before-input-event', (event, { type, key, shift, alt, control, meta }) => {
      const shortcut =
        type === 'keyDown' &&
        shortcutFor([SHORTCUTS.present, SHORTCUTS.fullScreen], { key, shift, alt, command: control || meta });
      if (!shortcut) return;
      event.preventDefault();
      void gate.performAloud(shortcut.command);
    });
  });
  const explorer = corpus(workspace, dialogs);
  const gate = new Gate(workspace, {
    ...sessions(workspace, dialogs),
    ...library(workspace, dialogs),
    ...importing(workspace, dialogs, explorer),
    ...desktop(workspace, window, projector),
    ...paper(workspace, dialogs),
    ...explorer.handlers,
  });
  gate.admit(window.webContents);
  keepMenu(workspace, (command) => void gate.performAloud(command));
  keepSafe(workspace);
  workspace.show();
  window.on('closed', () => {
    workspace.apply({ type: 'end' });
    app.quit();
  });
  app.on('before-quit', () => workspace.apply({ type: 'end' }));

  return async (paths) => {
    if (!workspace.desk.passing.presenting) {
      if (window.isMinimized()) window.restore();
      window.focus();
    }
    if (paths.length === 0) return;
    await gate.performAloud({ type: 'open-files', purpose: 'texts', paths });
    // A worksheet says itself where its documents are, so there is nothing to ask.
    const shown = workspace.around.importing;
    if (
      shown?.state !== 'texts' ||
      shown.preview.method !== 'numbered' ||
      shown.preview.total > shown.preview.documents.length
    )
      return;
    await gate.performAloud({
      type: 'accept-texts',
      chosen: shown.preview.documents.map((_, index) => index),
      into: 'replace',
    });
  };
}

export function startApp(home: string, args: string[]): void {
  const paths = args.filter((arg) => !arg.startsWith('-')).map((path) => resolve(path));
  if (!app.requestSingleInstanceLock({ paths })) return app.quit();

  openLog(home);
  process.on('uncaughtException', (error) => logError('Uncaught', error));
  process.on('unhandledRejection', (error) => logError('Unhandled', error));
  Menu.setApplicationMenu(null);

  const opened = app.whenReady().then(() => open(home));
  const openFiles = (some: string[]) => void opened.then((show) => show(some));
  app.on('second-instance', (_event, _argv, _folder, data) =>
    openFiles(z.object({ paths: z.array(z.string()) }).safeParse(data).data?.paths ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFiles([path]);
  });
  openFiles(paths);
  setTimeout(flushCompileCache, 1000);
  setTimeout(
    () => logEvent(`Vector Floor ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`),
    1000,
  );
}
