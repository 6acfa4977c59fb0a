import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { caretTo } from './reading.ts';

const clickMenu = (app, id) =>
  expect
    .poll(() =>
      app.electron.evaluate(({ Menu }, name) => {
        const item = Menu.getApplicationMenu().getMenuItemById(name);
        if (item.enabled) item.click();
        return item.enabled;
      }, id),
    )
    .toBe(true);

test('sessions are renamed, taught again, compared, exported, deleted and erased', async ({ app, folder }) => {
  const { page } = app;
  const row = (name) => page.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await app.send({ type: 'set-class', names: ['Zebulon Quixote', 'Ada Okoro'] });
  await app.send({ type: 'claim', document: 3, counts: [5, 1, 4] });
  for (const command of [{ type: 'go', step: 'doubling' }, { type: 'present' }, { type: 'end' }])
    await app.send(command);
  await app.liftCurtain();

  await app.go('Sessions');
  await page.getByLabel('Name', { exact: true }).fill('Monday');
  await expect(row('Monday')).toContainText(/2 students.*\d+%/);
  await press('Teach again');
  await expect(page.getByRole('article')).toHaveCount(6);
  await app.go('Sessions');
  await expect(row('Monday (again)')).toContainText('Not begun');
  await page.getByLabel('Search sessions').fill('AGAIN');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByLabel('Search sessions').clear();

  await row('Monday').click();
  await press('Summary');
  await page.getByLabel('Compare with').selectOption({ index: 1 });
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(/Monday \(again\)[^]*counted the title/);
  await press('All sessions');

  const file = join(folder, 'monday.vectorfloor');
  await app.answerDialogs(file);
  await row('Monday').click();
  await press('Export for a colleague…');
  await expect(page.getByRole('status')).toContainText('Saved monday.vectorfloor');
  expect(readFileSync(file, 'utf8')).not.toContain('Zebulon');

  await press('Delete');
  await expect(row('Monday')).toHaveCount(0);
  await clickMenu(app, 'undo');
  for (const name of ['Monday', 'Monday (again)']) {
    await row(name).click();
    await press('Delete for good…');
    await press('Delete for good');
    await expect(row(name)).toHaveCount(0);
  }
  expect(readFileSync(join(app.home, 'vector-floor.db'), 'latin1')).not.toContain('Zebulon');

  const newer = join(folder, 'newer.vectorfloor');
  writeFileSync(newer, readFileSync(file, 'utf8').replace('"version": 2', '"version": 9'));
  await app.answerDialogs(newer);
  await page.keyboard.press('ControlOrMeta+o');
  await expect(page.getByRole('alert')).toContainText('newer.vectorfloor was saved by a newer Vector Floor');
  await expect(page.getByRole('row')).toHaveCount(2);
  await app.answerDialogs(file);
  await press('Import…');
  await expect(page.getByRole('status')).toContainText('Opened monday.vectorfloor');
  await app.go('Teach');
  await expect(page.getByRole('heading', { level: 1 }).first()).toHaveText('Say it all twice');
});

test('typing is undone and redone from the Edit menu, and the caret stays where it is', async ({ app }) => {
  const { page } = app;
  await app.go('Exercise', 'Edit');
  const title = page.getByLabel('Title of Doc 1');
  await caretTo(title, 'start');
  await page.keyboard.type('Inside ');
  await expect(title).toHaveValue('Inside The Reading Room');
  await expect(page.locator('.label', { hasText: 'Inside The' })).toBeVisible();
  await clickMenu(app, 'undo');
  await expect(title).toHaveValue('The Reading Room');
  await clickMenu(app, 'redo');
  await expect(title).toHaveValue('Inside The Reading Room');

  const across = page.getByLabel('Across', { exact: true });
  await caretTo(across, 'end');
  await page.keyboard.type(', rain', { delay: 30 });
  await expect(across).toHaveValue('data, rain');
  await expect(page.getByRole('region', { name: 'Doc 1', exact: true })).toContainText('data / rain 1');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(across).toHaveValue('data');
});

test('the window’s place and zoom are remembered, and the zoom is the console’s alone', async ({ start }) => {
  const app = await start();
  const bounds = { x: 60, y: 40, width: 1100, height: 700 };
  await (await app.electron.browserWindow(app.page)).evaluate((window, to) => window.setBounds(to), bounds);
  await app.page.keyboard.press('ControlOrMeta+=');
  await app.send({ type: 'present' });
  const projector = await app.projector();
  await expect
    .poll(() => app.page.evaluate(() => devicePixelRatio))
    .toBeGreaterThan(await projector.evaluate(() => devicePixelRatio));
  await app.close();

  const again = await start();
  const window = await again.electron.browserWindow(again.page);
  expect(await window.evaluate((each) => [each.getBounds(), each.webContents.getZoomFactor().toFixed(1)])).toEqual([
    bounds,
    '1.1',
  ]);
});
