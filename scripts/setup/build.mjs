import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, insist, installed, isCheckout, root, say } from './shell.mjs';
import { unlessCurrent } from './steps.mjs';

const FOLDERS = ['src', 'electron', 'renderer', 'resources'];
const FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts', 'svelte.config.js'];

export const electronVite = installed('electron-vite/bin/electron-vite.js');
export const buildStamp = join(root, 'out', '.stamp');

function fingerprint() {
  const within = (folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path));
  const hash = createHash('sha256');
  for (const path of [...FILES, ...FOLDERS.flatMap(within)].sort()) {
    const file = statSync(join(root, path));
    if (file.isFile()) hash.update(`${path} ${file.size} ${file.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

export function ensureBuild() {
  if (!isCheckout) {
    if (existsSync(join(root, 'out'))) return;
    fail('This copy was never built, because npm skipped its scripts. Install it again with --ignore-scripts=false.');
  }
  unlessCurrent(buildStamp, fingerprint(), () => {
    if (process.stderr.isTTY) say('Building…');
    insist('build the app', process.execPath, [electronVite, 'build']);
  });
}
