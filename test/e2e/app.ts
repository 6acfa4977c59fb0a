import { _electron, test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');

/** Starts the real app on a data folder. Any error in one of its pages is kept in `errors`. */
export async function launch(home, { args = [], env = {} } = {}) {
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env;
  const electron = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ROOT, ...args],
    env: { ...inherited, VECTOR_FLOOR_HOME: home, ...env },
    colorScheme: null,
  });
  const errors = [];
  const listen = (page) => {
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  };
  electron.windows().forEach(listen);
  electron.on('window', listen);
  const page = await electron.firstWindow();
  await page.getByRole('heading', { level: 1 }).first().waitFor();

  const pageNamed = async (name) => {
    const find = () => electron.windows().find((window) => !window.isClosed() && window.url().includes(`/${name}/`));
    await expect.poll(find, { intervals: [25] }).toBeTruthy();
    return find();
  };

  return {
    electron,
    /** The console. */
    page,
    errors,
    home,
    /** Gives a command as the console would, and fails if it is refused. */
    async send(command) {
      expect(await page.evaluate((given) => window.bridge.send(given), command)).toEqual({ ok: true });
    },
    async projector() {
      const projector = await pageNamed('projector');
      await projector.locator('main').waitFor();
      return projector;
    },
    /** With one display the console hides while presenting, until it is told that the class cannot see it. */
    liftCurtain: () => page.getByRole('button', { name: 'show the console' }).click(),
    async go(section, tab = undefined) {
      await page.getByRole('navigation').getByRole('button', { name: section }).click();
      if (tab) await page.getByRole('button', { name: tab, exact: true }).click();
    },
    /** Sets the size of the page in the console or the projector. */
    async resize(name, width, height) {
      await (await pageNamed(name)).setViewportSize({ width, height });
    },
    /** Answers the system's next file dialogs, which no test can click. */
    answerDialogs(...paths) {
      return electron.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: chosen });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen[0] });
      }, paths);
    },
    /** All that the console has been sent. */
    view: () => page.evaluate(() => new Promise((resolve) => window.bridge.subscribe(resolve))),
    kill() {
      const child = electron.process();
      process.kill(-child.pid, 'SIGKILL');
      return once(child, 'exit');
    },
    close: () => electron.close(),
  };
}

export const test = base.extend({
  /** A virtual screen for each worker, since the windows of two apps would fight over one screen's focus. */
  ownScreen: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { config }) => {
      if (config.workers === 1) return use(undefined);
      const flags = ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'];
      const server = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
      const [number] = await once(server.stdout, 'data');
      process.env.DISPLAY = `:${String(number).trim()}`;
      await use(undefined);
      server.kill();
    },
    { scope: 'worker', auto: true },
  ],
  /** A fresh folder for the test's own files. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'vector-floor-test-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
  /** Starts the app, as often as the test likes, on one fresh data folder unless `home` names another. An error in a page fails the test. */
  start: async ({ folder }, use) => {
    const started = [];
    await use(async ({ home = 'home', ...options } = {}) => {
      started.push(await launch(join(folder, home), options));
      return started.at(-1);
    });
    for (const app of started) await app.close().catch(() => {});
    expect(started.flatMap((app) => app.errors)).toEqual([]);
  },
  app: async ({ start }, use) => use(await start()),
});

export { expect };
