import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, OWN_ADDRESS } from '../app/phones.ts';
import { DOCUMENTS } from '../features/import/lesson.ts';
import { expect } from './user.ts';

const TITLES = DOCUMENTS.map(({ title }) => title);

/** What the command line must do however it was installed. */
export async function checkCommands(user, command) {
  async function report(...args) {
    const { code, stdout, stderr } = await user.headless(command, ['report', ...args, '--json']);
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  expect((await report()).documents[1].counts).toEqual([5, 3, 0]);
  for (const file of ['lesson.docx', 'lesson-writer.pdf'])
    expect((await report(file)).documents.map(({ title }) => title)).toEqual(TITLES);
  // Among the built-in exercises are those that need the word vectors.
  for (const file of readdirSync(user.home).filter((name) => name.endsWith('.vectorfloor')))
    expect((await report(file)).documents.length).toBeGreaterThan(2);

  const refused = await user.headless(command, ['report', 'missing.txt']);
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/^.*missing\.txt.*\n$/) });

  expect(await user.headless(command, ['handouts', '--out', 'my paper'])).toMatchObject({ code: 0, stderr: '' });
  expect(readFileSync(join(user.home, 'my paper', 'coordinates.pdf'), 'latin1')).toMatch(/^%PDF-/);
  expect(await user.headless(command, ['share', '--out', 'to post'])).toMatchObject({ code: 0, stderr: '' });
  const shared = (name) => readFileSync(join(user.home, 'to post', name), 'latin1');
  expect(['slides.pdf', 'slides.pptx', 'lesson-scorm.zip'].map((name) => shared(name).slice(0, 2))).toEqual([
    '%P',
    'PK',
    'PK',
  ]);
  for (const name of ['lesson.html', 'notebook.ipynb']) expect(shared(name)).toContain('The Reading Room');
  expect(existsSync(join(user.home, 'data'))).toBe(false);
  expect(readdirSync(join(user.home, 'tmp')).filter((name) => name.startsWith('vector-floor'))).toEqual([]);
}

async function checkPhones({ page }) {
  const send = async (command) =>
    expect(await page.evaluate((given) => window.bridge.send(given), command)).toEqual({ ok: true });
  const view = () => page.evaluate(() => new Promise((resolve) => window.bridge.subscribe(resolve)));
  for (const command of [{ type: 'new-session' }, OWN_ADDRESS, { type: 'invite-phones' }]) await send(command);
  await send({ type: 'go', step: 'concept-length-before' });
  const { joining } = await view();
  expect(await (await fetch(`http://${joining.place}/`)).text()).toContain('<script');
  expect(await (await connect(joining, 1)).cast('A')).toBe(true);
  await expect.poll(async () => (await view()).joining.answered).toBe(1);
  for (const type of ['end', 'lift-curtain', 'new-session']) await send({ type });
}

/** What the window must do however it was installed. */
export async function checkWindow(user, command) {
  const shown = ({ page }, text) => expect(page.getByText(text).first()).toBeVisible();
  const first = await user.open(command, ['lesson.docx']);
  await shown(first, 'The Old Bridge');

  expect((await user.run(command, ['02-twelve-documents.vectorfloor'])).code).toBe(0);
  await shown(first, 'Opened 02-twelve-documents.vectorfloor');
  expect((await user.run(command, ['lesson-writer.pdf'])).code).toBe(0);
  await shown(first, 'The Old Bridge');

  const rename = () => window.bridge.send({ type: 'rename', name: 'Kept overnight' });
  expect(await first.page.evaluate(rename)).toEqual({ ok: true });
  await first.quit();

  const again = await user.open(command);
  await again.page.getByRole('navigation').getByRole('button', { name: 'Sessions' }).click();
  await shown(again, 'Kept overnight');
  await again.page.evaluate(() => window.bridge.send({ type: 'open-screen', screen: 'edit' }));
  // A worker in the page makes this list.
  await expect(again.page.getByRole('list', { name: 'Advice' })).toBeVisible();
  await checkPhones(again);
  await again.quit();
}
