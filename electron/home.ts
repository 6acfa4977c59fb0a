import { app } from 'electron';
import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The data folder. Chromium's own files go in a folder within it, whose lock keeps the app to one instance. */
export function settleHome(): string {
  const home = resolve(process.env.VECTOR_FLOOR_HOME || app.getPath('userData'));
  let cache = join(home, 'cache');
  try {
    mkdirSync(cache, { recursive: true });
    accessSync(cache, constants.W_OK);
  } catch {
    // With nowhere to put its lock, the app would take itself for a second instance and quit.
    cache = join(app.getPath('temp'), `vector-floor-${createHash('sha256').update(home).digest('hex').slice(0, 12)}`);
    mkdirSync(cache, { recursive: true, mode: 0o700 });
  }
  app.setPath('userData', cache);
  return home;
}
