import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, insist, installed, isCheckout, root, say } from './shell.mjs';
import { unlessCurrent } from './steps.mjs';

const SOURCES = [
  'src',
  'electron',
  'renderer',
  'resources',
  'docs',
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'scripts/student-pages.ts',
  'svelte.config.js',
];

export const electronVite = installed('electron-vite/bin/electron-vite.js');
export const buildStamp = join(root, 'out', '.stamp');

/** Every command waits for this, and a recursive readdir and `join` take longer than the stats do. */
function describe(path) {
  const full = `${root}/${path}`;
  // An editor's lock file may be a link to nowhere.
  const found = statSync(full, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? `${path} ${found.size} ${found.mtimeMs}\n` : '';
  return readdirSync(full)
    .map((name) => describe(`${path}/${name}`))
    .join('');
}

export function ensureBuild() {
  if (!isCheckout) {
    if (existsSync(join(root, 'out'))) return;
    fail('This copy was never built, because npm skipped its scripts. Install it again with --ignore-scripts=false.');
  }
  unlessCurrent(buildStamp, SOURCES.map(describe).join(''), () => {
    if (process.stderr.isTTY) say('Building…');
    insist('build the app', process.execPath, [electronVite, 'build']);
  });
}
