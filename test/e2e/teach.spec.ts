import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { faultsOn, SIZES, slidesOn } from './reading.ts';

const NAMES = [
  'Ada Okoro',
  'Søren Lindqvist',
  'Maximiliana Featherstonehaugh-Ray',
  '王小明',
  'فاطمة الزهراء',
  '<img src=x onerror=alert(1)>',
  '=1+1',
];
const classOf = (size) => ({
  type: 'set-class',
  names: Array.from({ length: size }, (_, at) => NAMES[at % NAMES.length]),
});
const heading = (page) => page.getByRole('heading', { level: 1 }).first();
const awake = (app) =>
  app.electron.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)));

test('PageDown alone teaches the whole script, and no word of the remedy is sent before its time', async ({
  start,
  folder,
}) => {
  const netLog = join(folder, 'net.json');
  const app = await start({ args: [`--log-net-log=${netLog}`] });
  await app.send(classOf(7));
  await app.page.keyboard.press('F5');
  const projector = await app.projector();
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(app.page.locator('body')).not.toContainText(/Say|Answer|Reading Room/);
  await app.liftCurtain();
  await app.resize('projector', 1920, 1080);
  await projector.evaluate(() => {
    window.received = [];
    window.bridge.subscribe(({ language, ...parts }) => window.received.push(JSON.stringify(parts)));
  });

  const headings = [];
  const faults = [];
  const advance = (number) => (number % 2 ? projector : app.page).keyboard.press('PageDown');
  for await (const { number, heading } of slidesOn(projector, advance)) {
    await expect(app.page.getByText(`Step ${number} of`)).toBeVisible();
    headings.push(heading);
    faults.push(...(await faultsOn(projector, { ...SIZES.few, longNames: heading.startsWith('Find your') })));
    if (heading === 'How would you mend it?')
      expect(await projector.evaluate(() => window.received.join())).not.toMatch(/normali|\bunit\b|cosine|sphere/i);
    expect(await projector.locator('img').count()).toBe(0);
  }
  expect(faults).toEqual([]);
  await expect(app.page.getByText(`Step ${headings.length} of ${headings.length}`)).toBeVisible();
  const landmarks = [
    'The floor exercise',
    'Why are they apart?',
    'How would you mend it?',
    'Everybody takes the same twine',
    'Cosine similarity',
    'A perfect score: the answer',
  ];
  expect(headings.filter((heading) => landmarks.includes(heading))).toEqual(landmarks);

  await app.close();
  const log = readFileSync(netLog, 'utf8');
  expect(log).toContain('"events"');
  expect(log.slice(log.indexOf('"events"')).match(/"(?:https?|wss?):\/\/[^"]*/g)).toBeNull();
});

test('the clicker’s keys work in either window, and rest while a field is typed in', async ({ app }) => {
  const { page } = app;
  expect(await awake(app)).toBe(false);
  await app.go('Teach');
  await page.getByRole('button', { name: 'Present' }).click();
  const projector = await app.projector();
  await app.liftCurtain();
  expect(await awake(app)).toBe(true);

  for (const window of [page, projector]) {
    for (const key of ['PageDown', 'ArrowRight', 'Space', 'PageUp']) await window.keyboard.press(key);
    await expect(projector.getByRole('timer')).toHaveText(/^(1:00|0:[45]\d)$/);
    for (const key of ['b', '.']) {
      await window.keyboard.press(key);
      await expect(projector.locator('.slide')).toHaveCount(key === 'b' ? 0 : 1);
    }
    for (const key of ['PageUp', 'ArrowLeft']) await window.keyboard.press(key);
    await expect(heading(projector)).toHaveText('The floor exercise');
  }

  await app.send({ type: 'go', step: 'words-d3' });
  await expect(heading(page)).toContainText('Doc 3');
  await page.keyboard.type('514');
  await expect(page.getByLabel('The class’s answers')).toContainText('Probably counted the title.');
  await expect(projector.locator('.box')).toHaveText(['5', '1', '4', '5', '1', '3']);

  await app.send({ type: 'go', step: 'walk-d3' });
  for (const window of [page, projector]) {
    await window.keyboard.press('q');
    await window.keyboard.type('data b. data');
    await expect(heading(projector)).toHaveText('“data b. data”');
    // Only the documents that the class has placed are ranked.
    await expect(projector.locator('.rankings li')).toHaveCount(1);
    await window.keyboard.press('Enter');
    await window.keyboard.press('PageDown');
    await expect(heading(projector)).toHaveText('Doc 3 goes to (5, 1, 3)');
  }

  await app.send({ type: 'go', step: '1-raw-measure-q1' });
  await page.getByLabel('Hands for Doc 5').fill('17');
  await page.getByLabel('Tape to Doc 5').fill('152');
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toContainText('Measure');
  // The instructor walks off with the clicker, and leaves the field in focus.
  await page.waitForTimeout(1600);
  await page.keyboard.press('PageDown');
  await expect(projector.locator('.slide')).toContainText('17 of 17');
  await expect(projector.locator('.rankings li[data-item="5"]')).toContainText(/1\.50.m.*1\.52.m/s);

  await projector.keyboard.press('Escape');
  await expect(projector.getByRole('status')).toContainText('Esc again');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Present' })).toBeVisible();
  await expect.poll(async () => [await awake(app), projector.isClosed()]).toEqual([false, true]);
});

test('the plot is orbited and zoomed by mouse, touch and keys, and both windows follow', async ({ app }) => {
  await app.send({ type: 'go', step: '1-raw-neighbours' });
  await app.send({ type: 'present' });
  const projector = await app.projector();
  await app.liftCurtain();
  await app.resize('projector', 1280, 720);
  await Promise.all([projector, app.page].map((page) => page.emulateMedia({ reducedMotion: 'reduce' })));
  const touch = await projector.context().newCDPSession(projector);
  const mirrored = () => app.page.getByLabel('On the projector').locator('.pin[data-id="item-3"]').boundingBox();

  const gestures = [
    async () => {
      await projector.mouse.move(300, 400);
      await projector.mouse.down();
      await projector.mouse.move(420, 420, { steps: 3 });
      await projector.mouse.up();
    },
    () => projector.mouse.wheel(0, -300),
    () => projector.keyboard.press('Shift+ArrowLeft'),
    async () => {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 400 }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 200, y: 380 }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    () => projector.getByRole('button', { name: 'Top' }).click(),
  ];
  for (const gesture of gestures) {
    const before = await mirrored();
    await gesture();
    await expect.poll(mirrored).not.toEqual(before);
  }
  await expect(heading(projector)).toHaveText('Who is near whom?');
});

test('a document walks out along its twine', async ({ app }) => {
  await app.send({ type: 'set-options', changes: { skipped: ['claims'] } });
  await app.send({ type: 'go', step: '1-raw-walk' });
  await app.send({ type: 'present' });
  const projector = await app.projector();
  await projector.locator('.pin[data-id="item-3"]').waitFor({ state: 'attached' });
  const places = await projector.evaluate(async () => {
    const seen = [];
    await window.bridge.send({ type: 'next' });
    for (const start = performance.now(); performance.now() - start < 1500; await new Promise(requestAnimationFrame)) {
      const marker = document.querySelector('.pin[data-id="item-5"]');
      if (marker) seen.push(Math.round(marker.getBoundingClientRect().x));
    }
    return seen;
  });
  expect(places.at(-1) - places[0]).toBeGreaterThan(100);
});

test('a crashed window comes back at the same step', async ({ app }) => {
  await app.send({ type: 'go', step: 'walk-d3' });
  await app.send({ type: 'present' });
  await app.projector();
  // Playwright cannot follow a page through a crash, so the main process reads it.
  const headings = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const read = ({ webContents }) =>
        webContents.isCrashed() || webContents.isLoading()
          ? ''
          : webContents.executeJavaScript(`window.crashed ? '' : document.querySelector('h1')?.textContent ?? ''`);
      return Promise.all(BrowserWindow.getAllWindows().map(read));
    });
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    for (const { webContents } of BrowserWindow.getAllWindows()) {
      await webContents.executeJavaScript('window.crashed = true');
      const gone = new Promise((resolve) => webContents.once('render-process-gone', resolve));
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await gone;
    }
  });
  await expect
    .poll(async () => (await headings()).map((text) => text.trim()).sort())
    .toEqual(['Doc 3 goes to (5, 1, 3)', 'Presenting']);
});

test('windows are sandboxed, and the projector may give only its few commands', async ({ app }) => {
  await app.send({ type: 'present' });
  const projector = await app.projector();
  const accepts = (command) => projector.evaluate(async (given) => (await window.bridge.send(given)).ok, command);
  for (const command of [
    { type: 'go', step: 'exit-answer' },
    { type: 'project', showing: 'floor' },
    { type: 'rename', name: 'x' },
    { type: 'undo' },
    { type: 'open-files', purpose: 'texts', paths: ['x'] },
    { type: 'erase-session', id: 'x' },
    { type: 'export-pack' },
    { type: 'query', text: 7 },
    'next',
  ]) {
    expect(await accepts(command), JSON.stringify(command)).toBe(false);
  }
  expect(await accepts({ type: 'next' })).toBe(true);

  for (const page of [app.page, projector]) {
    const address = page.url();
    const seen = await page.evaluate(async () => {
      const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
      document.body.append(script);
      location.href = 'main.ts';
      return {
        node: [typeof require, typeof process],
        ran: window.ran ?? false,
        opened: window.open('about:blank'),
        permission: await Notification.requestPermission(),
        bridge: Object.keys(window.bridge),
      };
    });
    expect(seen).toEqual({
      node: ['undefined', 'undefined'],
      ran: false,
      opened: null,
      permission: 'denied',
      bridge: ['send', 'subscribe'],
    });
    expect(await page.evaluate(() => location.href)).toBe(address);
  }
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.webContents.getLastWebPreferences()),
  );
  for (const each of preferences)
    expect(each).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(app.errors.splice(0)).toEqual([
    expect.stringContaining('Content Security Policy'),
    expect.stringContaining('Content Security Policy'),
  ]);
});
