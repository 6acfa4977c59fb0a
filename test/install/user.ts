import { chromium, test as base, expect } from '@playwright/test';
import { spawn, execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../e2e/app.ts';

export const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;

/** The environment without what `npm run` and the test runner have put there. */
export const plainEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD|ELECTRON_|XDG_|FORCE_COLOR|VECTOR_FLOOR)/i.test(name),
  ),
);

/** Runs a program as whoever runs the tests, and fails if it does. */
export const shell = (command, args, options = {}) =>
  execFileSync(command, args, { encoding: 'utf8', env: plainEnv, stdio: 'pipe', ...options });

/** An ordinary user with a new home. Root would need no sandbox and could write anywhere, so it hands over to nobody. */
function newUser(home) {
  mkdirSync(join(home, 'tmp'), { recursive: true });
  cpSync(join(ROOT, 'test/fixtures/reading'), home, { recursive: true });
  cpSync(join(ROOT, 'resources/exercises'), home, { recursive: true });
  const env = { ...plainEnv, HOME: home, TMPDIR: join(home, 'tmp'), VECTOR_FLOOR_HOME: join(home, 'data') };
  if (env.XAUTHORITY) cpSync(process.env.XAUTHORITY, (env.XAUTHORITY = join(home, '.Xauthority')));
  const own = () => isRoot && shell('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
  own();
  const running = new Set();

  function start([program, ...given], args, options = {}) {
    const child = spawn(program, [...given, ...args], {
      cwd: home,
      detached: process.platform !== 'win32',
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
      ...options,
      env: { ...env, ...options.env },
    });
    running.add(child);
    const said = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (said[stream] += text));
    const ended = new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('close', (code) => (running.delete(child), resolve({ code, ...said })));
    });
    return { said, ended };
  }

  return {
    home,
    own,
    start,
    run: (command, args, options = {}) => start(command, args, options).ended,
    headless: (command, args, env = {}) =>
      start(command, args, { env: { DISPLAY: '', WAYLAND_DISPLAY: '', ...env } }).ended,
    /** Playwright's own launcher needs the inspector, which a packaged app refuses, so this attaches to the page. */
    async open(command, args = [], options = {}) {
      const { said, ended } = start(command, ['--remote-debugging-port=0', ...args], options);
      const address = () => said.stderr.match(/ws:\/\/\S+/)?.[0];
      await Promise.race([
        expect.poll(address, { timeout: 600_000 }).toBeTruthy(),
        ended.then(() => expect(address(), said.stderr).toBeTruthy()),
      ]);
      const [context] = (await chromium.connectOverCDP(address())).contexts();
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await expect(page.getByRole('heading', { level: 1 }).first()).toBeVisible();
      async function quit() {
        await page.evaluate(() => void setTimeout(window.close));
        expect((await ended).code).toBe(0);
      }
      return { page, said, quit };
    },
    stopAll() {
      for (const child of running) process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    },
  };
}

export const test = base.extend({
  /** Readable by all, and writable only by whoever runs the tests. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'vf-')));
    chmodSync(folder, 0o755);
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  user: async ({ folder }, use) => {
    const user = newUser(join(folder, 'my home'));
    await use(user);
    user.stopAll();
  },
});

export { expect };
