import { app as electron, Menu } from 'electron';
import { flushCompileCache } from 'node:module';
import { resolve } from 'node:path';
import { z } from 'zod';
import { App } from '../src/app/app.ts';
import { files } from './files.ts';
import { keepSafe } from './keep-safe.ts';
import { logError, logEvent, openLog } from './log.ts';
import { network } from './phones/network.ts';
import * as resources from './resources.ts';
import { SqliteStorage } from './store/storage.ts';
import { Store } from './store/store.ts';
import { systemAt } from './system.ts';
import { openConsole } from './windows/console.ts';
import { dialogsOver } from './windows/dialogs.ts';
import { keepMenu } from './windows/menu.ts';
import { rememberPlace } from './windows/places.ts';
import { PrintWindows } from './windows/print-windows.ts';
import { Screens } from './windows/screens.ts';
import { startReader } from './workers/start.ts';

/** Opens the console, and returns the way to open files in it. */
function open(home: string): (paths: string[]) => void {
  const storage = new SqliteStorage(new Store(home));
  // The window comes first, so that its process starts while the session is read.
  const console = openConsole(storage.settings);
  const { window } = console;
  const windows = new Screens(storage.settings, window);
  const app = new App({
    storage,
    resources,
    files,
    windows,
    network,
    dialogs: dialogsOver(window),
    printRenderer: new PrintWindows(),
    system: systemAt(home),
    startReader,
  });
  console.serve(app, app.audiences.console);
  app.onPublish(() => console.publish());
  windows.serve(app);
  keepMenu(app, window);
  keepSafe(app, storage, window);
  app.publish();

  function end() {
    app.open.end();
    app.publish();
  }
  window.on('close', () => rememberPlace(storage.settings, 'consolePlace', window));
  window.on('closed', () => electron.quit());
  electron.on('before-quit', end);

  return (paths) => {
    if (!app.open.presentation.presenting) windows.raise('console');
    if (paths.length > 0) void app.performAndTell({ type: 'open-files', purpose: 'texts', paths, trusted: true });
  };
}

export function startApp(home: string, args: string[]): void {
  const paths = args.filter((arg) => !arg.startsWith('-')).map((path) => resolve(path));
  if (!electron.requestSingleInstanceLock({ paths })) return electron.quit();

  openLog(home);
  process.on('uncaughtException', (error) => logError('Uncaught', error));
  process.on('unhandledRejection', (error) => logError('Unhandled', error));
  Menu.setApplicationMenu(null);
  // With no GPU, a line is worked out again for each tile that it crosses. This lets the plot be one tile.
  for (const side of ['width', 'height']) electron.commandLine.appendSwitch(`max-untiled-layer-${side}`, '1024');

  const opened = electron.whenReady().then(() => open(home));
  const openFiles = (some: string[]) => void opened.then((show) => show(some));
  electron.on('second-instance', (_event, _argv, _folder, data) =>
    openFiles(z.object({ paths: z.array(z.string()) }).safeParse(data).data?.paths ?? []),
  );
  electron.on('open-file', (event, path) => {
    event.preventDefault();
    openFiles([path]);
  });
  openFiles(paths);
  setTimeout(() => {
    flushCompileCache();
    logEvent(`Vector Floor ${electron.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
  }, 1000);
}
