import { join } from 'node:path';
import { fail, isRoot, root, run } from './setup/shell.mjs';
import { hasDisplay } from './setup/system.mjs';

// Chromium refuses to start its sandbox as root.
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

export const asNode = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };

// Editors built on Electron leave this variable set in their terminals.
const { ELECTRON_RUN_AS_NODE, ...asApp } = process.env;
export { asApp };

// npm moves to the package's folder, but relative paths mean the folder where the command was typed.
const cwd = process.env.npm_lifecycle_event && process.env.INIT_CWD ? process.env.INIT_CWD : process.cwd();

export function openApp(electron, args) {
  if (!hasDisplay()) fail('There is no display to open a window on. `report` and `handouts` need none.');
  return run(electron, [...sandboxFlags, root, ...args], { cwd, env: asApp });
}

/** Only printing needs Chromium; everything else starts sooner on Electron's plain Node. */
export function runCommand(electron, args) {
  if (args[0] !== 'handouts') return run(electron, [join(root, 'out/main/cli.cjs'), ...args], { cwd, env: asNode });
  const headless = process.platform === 'linux' ? ['--ozone-platform=headless'] : [];
  return run(electron, [...sandboxFlags, ...headless, '--log-level=3', root, ...args], { cwd, env: asApp });
}
