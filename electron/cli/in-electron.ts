import { app } from 'electron';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command in full Electron, with a profile of its own so that an open app is left alone. */
export function runInElectron(args: string[]): void {
  const profile = mkdtempSync(join(app.getPath('temp'), 'vector-floor-'));
  app.setPath('userData', profile);
  app.disableHardwareAcceleration();
  app.dock?.hide();
  app.on('window-all-closed', () => {});
  void import('./program.ts').then(async ({ runCommandLine }) => {
    const code = await runCommandLine(args);
    app.once('quit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 2 }));
    app.exit(code);
  });
}
