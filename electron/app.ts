import { app as electron } from 'electron';
import { App } from '../src/app/app.ts';
import type { ConsoleView } from '../src/app/audiences.ts';
import { files } from './files.ts';
import { keepSafe } from './keep-safe.ts';
import { network } from './phones/network.ts';
import * as resources from './resources.ts';
import { SqliteStorage } from './store/storage.ts';
import { Store } from './store/store.ts';
import { systemAt } from './system.ts';
import { showConsole } from './windows/console.ts';
import { dialogsOver } from './windows/dialogs.ts';
import { keepMenu } from './windows/menu.ts';
import type { Page } from './windows/page.ts';
import { rememberPlace } from './windows/places.ts';
import { PrintWindows } from './windows/print-windows.ts';
import { Screens } from './windows/screens.ts';
import { startReader } from './workers/start.ts';

/** Starts the app in the console's window, and returns the way to open files in it. */
export function openApp(home: string, console: Page<ConsoleView>): (paths: string[]) => void {
  const storage = new SqliteStorage(new Store(home));
  const { window } = console;
  showConsole(window, storage.settings);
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
