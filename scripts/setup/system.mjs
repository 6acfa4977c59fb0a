import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, cache, fail, insist, isRoot, say, unlessCurrent } from './shell.mjs';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];

export const onPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

export const canInstall = () => isRoot && onPath('apt-get');

/** Installs Debian packages as root; otherwise prints the one command that would, and stops. */
export function install(packages, purpose) {
  if (!canInstall())
    fail(
      `System packages are missing ${purpose}. Run this, then try again:\n\n  sudo apt-get install ${packages.join(' ')}\n`,
    );
  say(`Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update'], { env });
  insist('install system packages', 'apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env });
}

export function ensureLibraries(electron) {
  if (process.platform !== 'linux') return;
  unlessCurrent(join(cache, 'libraries-stamp'), electron, () => {
    if (attempt('ldd', [electron]).stdout.includes('not found')) install(LIBRARIES, 'for Electron');
  });
}

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The command, wrapped in a virtual screen where there is no real one. */
export function withDisplay(command, args) {
  if (hasDisplay()) return [command, args];
  if (!onPath('xvfb-run') || !onPath('xauth')) install(['xvfb', 'xauth'], 'to run windows without a display');
  return ['xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', command, ...args]];
}
