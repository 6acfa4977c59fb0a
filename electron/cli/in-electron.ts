import { app } from 'electron';
import { join } from 'node:path';

/** Runs a command in full Electron, with a profile of its own so that an open app is left alone. */
export function runInElectron(args: string[]): void {
  // Chromium writes its profile until the process ends, too late to remove it, so one folder serves every run.
  app.setPath('userData', join(app.getPath('userData'), 'cache', 'command-line'));
  app.commandLine.appendSwitch('log-level', '3');
  app.disableHardwareAcceleration();
  app.dock?.hide();
  app.on('window-all-closed', () => {});
  void import('./program.ts').then(async ({ runCommandLine }) => app.exit(await runCommandLine(args)));
}
