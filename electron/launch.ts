import { app as electron, Menu } from 'electron';
import { flushCompileCache } from 'node:module';
import { resolve } from 'node:path';
import { logError, logEvent, openLog } from './log.ts';
import { hiddenConsole } from './windows/console.ts';

/** What another launch has handed over. */
function pathsIn(data: unknown): string[] {
  const { paths } = Object(data) as { paths?: unknown };
  return Array.isArray(paths) ? paths.filter((path) => typeof path === 'string') : [];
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
    // The window comes first, so that its process starts while the rest of the app is loaded.
    const console = hiddenConsole();
    return (await import('./app.ts')).openApp(home, console);
  });
  const openFiles = (some: string[]) => void opened.then((show) => show(some));
  electron.on('second-instance', (_event, _argv, _folder, data) => openFiles(pathsIn(data)));
  electron.on('open-file', (event, path) => {
    event.preventDefault();
    openFiles([path]);
  });
  openFiles(paths);
  void opened.then(() =>
    setTimeout(() => {
      flushCompileCache();
      logEvent(`Vector Floor ${electron.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
    }, 1000),
  );
}
