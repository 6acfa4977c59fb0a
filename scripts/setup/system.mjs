import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, cache, fail, insist, isRoot, say } from './shell.mjs';
import { unlessCurrent, unlessDone } from './steps.mjs';

/** The Debian packages that bring in all that Electron links to. ALSA's old name is ambiguous on Ubuntu 24.04. */
export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1', 'fonts-dejavu-core'];

export const onPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

const canInstall = () => isRoot && onPath('apt-get');

/** Only `satisfy` takes a choice of names. */
function aptCommand(packages) {
  if (packages.some((name) => name.includes('|'))) return `satisfy "${packages.join(', ')}"`;
  return `install ${packages.join(' ')}`;
}

const advice = (packages) => `\n\n  ${isRoot ? '' : 'sudo '}apt-get ${aptCommand(packages)}\n`;

/** Installs Debian packages as root; otherwise prints the one command that would, and stops. */
export function install(packages, purpose) {
  if (!canInstall())
    fail(`System packages are missing ${purpose}. On Debian or Ubuntu run this, then try again:${advice(packages)}`);
  say(`Installing system packages ${purpose}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update'], { env });
  const command = `apt-get -y --no-install-recommends -o DPkg::Lock::Timeout=300 ${aptCommand(packages)}`;
  insist('install system packages', command, [], { env, shell: true });
}

/** For packages that the work can go on without. */
export function installIfAble(packages, purpose) {
  if (!onPath('dpkg-query')) return;
  function missing() {
    const states = attempt('dpkg-query', ['-W', '-f=${Package} ${db:Status-Status}\n', ...packages]).stdout.split('\n');
    return packages.filter((name) => !states.includes(`${name} installed`));
  }
  if (missing().length === 0) return;
  if (!canInstall()) return say(`Going on without the system packages ${purpose}. To add them:${advice(missing())}`);
  unlessDone(
    () => missing().length === 0,
    () => install(missing(), purpose),
  );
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
