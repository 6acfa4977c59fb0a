import { app as electron, dialog, Menu } from 'electron';
import { once } from 'node:events';
import { flushCompileCache } from 'node:module';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { logError, logEvent, openLog } from './log.ts';
import { hiddenConsole } from './windows/console.ts';

/** In milliseconds, for a page that cannot start. */
const LONGEST_WAIT = 1000;

/** What another launch has handed over. */
function pathsIn(data: unknown): string[] {
  const { paths } = Object(data) as { paths?: unknown };
  return Array.isArray(paths) ? paths.filter((path) => typeof path === 'string') : [];
}

function afterFirstScreen(): void {
  flushCompileCache();
  logEvent(`Vector Floor ${electron.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
}

/** Left running with its window hidden, the app would keep any other launch from starting. */
function giveUp(error: unknown): void {
  dialog.showErrorBox('Vector Floor could not start', String(error));
  electron.exit(1);
}

export function launch(home: string, args: string[]): void {
  const paths = args.filter((arg) => !arg.startsWith('-')).map((path) => resolve(path));
  if (!electron.requestSingleInstanceLock({ paths })) return electron.quit();

  openLog(home);
  process.on('uncaughtException', (error) => logError('Uncaught', error));
  process.on('unhandledRejection', (error) => logError('Unhandled', error));
  Menu.setApplicationMenu(null);
  // With no GPU, a line is worked out again for each tile that it crosses. This lets the plot be one tile.
  for (const side of ['width', 'height']) electron.commandLine.appendSwitch(`max-untiled-layer-${side}`, '1024');

  // No page uses the network, so a process for it would only cost time and memory.
  electron.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  const opened = electron.whenReady().then(async () => {
    // Loading the rest of the app holds up this process, which the page needs until it asks for its view.
    const console = hiddenConsole();
    await Promise.race([once(console.window.webContents.ipc, 'subscribe'), sleep(LONGEST_WAIT)]);
    return (await import('./app.ts')).openApp(home, console);
  });
  const openFiles = (some: string[]) => void opened.then((show) => show(some));
  electron.on('second-instance', (_event, _argv, _folder, data) => openFiles(pathsIn(data)));
  electron.on('open-file', (event, path) => {
    event.preventDefault();
    openFiles([path]);
  });
  openFiles(paths);
  opened.then(() => setTimeout(afterFirstScreen, 1000), giveUp);
}
