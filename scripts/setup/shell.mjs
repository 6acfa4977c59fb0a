import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
export const cache = join(root, '.cache');
export const isRoot = process.getuid?.() === 0;

/** Set-up talks on stderr, because stdout belongs to the command line's reports. */
export function say(message) {
  console.error(message);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs one step of set-up in silence, and returns its output and whether it worked. */
export function attempt(command, args, options = {}) {
  const run = spawnSync(command, args, { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
  return { ok: run.status === 0, stdout: run.stdout ?? '', said: run.error?.message ?? run.stdout + run.stderr };
}

export function insist(what, command, args, options) {
  const run = attempt(command, args, options);
  if (!run.ok) fail(`${run.said}\nCould not ${what}.`);
  return run.stdout;
}

/** Runs a program in the foreground and resolves to its exit code. */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => child.kill(signal));
  return new Promise((resolve) => {
    child.on('error', (error) => fail(`Could not start ${command}: ${error.message}`));
    child.on('exit', (code) => resolve(code ?? 1));
  });
}

/** Does the work unless the stamp file shows that it was done for this same fingerprint. */
export function unlessCurrent(stamp, fingerprint, work) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}

export const installed = (path) => join(root, 'node_modules', path);
