// One display may be a mirrored projector, so the class sees every window.
import { expect, test } from './app.ts';

const CURTAIN = /^\s*(Presenting|The console is hidden)\s+The class may be able to see this screen/;

/** Keeps every state of a page's text from now on. */
const watch = (page, selector) =>
  page.evaluate((chosen) => {
    const text = (element) => element.textContent.replace(/\d:\d\d/, '');
    window.words = () => [...document.querySelectorAll(chosen)].map(text).join('');
    const note = () => window.seen.add(window.words());
    window.seen = new Set();
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    note();
  }, selector);
const seenIn = (page) => page.evaluate(() => [...window.seen]);
/** Each window in turn has its keys taken, and is sent what came of them. */
async function settled(...pages) {
  for (const page of pages) await page.evaluate(() => window.bridge.send({ type: 'timer', action: 'pause' }));
}

test('no key of a clicker, at any step, and no crash shows an answer before its step', async ({ start }) => {
  test.skip(process.platform === 'win32', 'Windows has no process groups to kill.');
  let app = await start();
  const slides = new Set(['']);
  let projector;
  async function present() {
    await app.page.keyboard.press('F5');
    projector = await app.projector();
    await projector.emulateMedia({ reducedMotion: 'reduce' });
    await projector.locator('.slide').waitFor();
    await Promise.all([watch(app.page, 'body'), watch(projector, '.slide :is(h1, .fitted, .plot ul)')]);
  }
  const expectCurtain = async () => expect((await seenIn(app.page)).filter((text) => !CURTAIN.test(text))).toEqual([]);

  await present();
  for (let step = 0; ; step++) {
    const { progress } = await app.view();
    slides.add(await projector.evaluate(() => window.words()));
    const back = step === 0 ? [] : ['PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight'];
    const window = step % 2 ? projector : app.page;
    for (const key of ['Escape', 'F5', 'b', 'b', '.', 'Escape', 'Escape', 'Shift+F5', ...back]) {
      // Playwright's keys do not pass the main process, which reads F5 for the projector.
      await (key.endsWith('F5') ? app.page : window).keyboard.press(key);
    }
    await settled(projector, app.page, projector);
    expect(await app.view()).toMatchObject({ presenting: true, blank: false, progress: { step: progress.step } });
    expect((await seenIn(projector)).filter((text) => !slides.has(text))).toEqual([]);
    await expectCurtain();

    if (step % 25 === 10 || progress.finished) {
      await app.kill();
      app = await start();
      await watch(app.page, 'body');
      for (const key of ['Escape', 'PageDown', 'Space', 'ArrowRight', 'Enter', 'b']) await app.page.keyboard.press(key);
      await expectCurtain();
      await present();
      expect((await app.view()).progress.step).toBe(progress.step);
    }
    if (progress.finished) break;
    await window.keyboard.press('Space').catch(() => projector.keyboard.press('Space'));
    await settled(projector, app.page, projector);
  }

  for (const key of ['Escape', 'Escape', 'Escape', 'PageUp']) await app.page.keyboard.press(key);
  await expect(app.page.getByRole('heading')).toHaveText('The console is hidden');
  await expectCurtain();
  expect(slides.size).toBeGreaterThan(20);

  // The next section comes in.
  await app.page.keyboard.press('F5');
  await app.page.getByRole('button', { name: 'Teach a new class' }).click();
  await expect((await app.projector()).getByRole('heading', { level: 1 })).toHaveText('The floor exercise');
});

test('counts, hands and tape readings are entered on the projector, with the console hidden', async ({ app }) => {
  await app.send({ type: 'set-class', names: Array(20).fill('') });
  await app.send({ type: 'go', step: 'words-d1' });
  await app.send({ type: 'present' });
  const projector = await app.projector();
  const { keyboard } = projector;
  const claimed = async () => (await app.view()).answers.claims[0]?.counts;
  await projector.locator('.slide').waitFor();

  for (const [typed, counts] of [
    ['513', [5, 1, 3]],
    ['0,1,3', [0, 1, 3]],
    ['2 1 3 ', [2, 1, 3]],
    ['12 0 3', [12, 0, 3]],
  ]) {
    await keyboard.type(typed);
    await keyboard.press('Enter');
    await expect.poll(claimed).toEqual(counts);
  }
  await keyboard.type('5133');
  await expect(projector.getByRole('alert')).toContainText('Not entered');
  await expect.poll(claimed).toEqual([12, 0, 3]);
  await keyboard.press('Escape');
  expect(await app.view()).toMatchObject({ progress: { step: 'words-d1' }, escaped: null });
  await keyboard.type('013');
  await keyboard.press('Enter');
  await expect(projector.locator('.slide')).toContainText('Counted correctly.');

  // As the teams call out, each count goes to the next team that has none. An arrow leaves a whole count.
  await app.send({ type: 'go', step: 'claims' });
  await expect(projector.locator('.slide')).toContainText('Call out your counts');
  await keyboard.type('530\n513');
  await keyboard.press('ArrowRight');
  await expect(projector.locator('.slide')).toContainText('in one matrix');
  expect((await app.view()).answers.claims.map(({ counts }) => counts.join(''))).toEqual(['013', '530', '513']);

  await app.send({ type: 'go', step: '1-raw-measure-q1' });
  await expect(projector.locator('.slide')).toContainText('run the tape');
  await keyboard.type('h180 2');
  await expect(projector.getByRole('alert')).toHaveText('That is 182 hands, with 20 students present.');
  await keyboard.press('Enter');
  await keyboard.type('t152');
  await keyboard.press('Enter');
  await expect.poll(async () => (await app.view()).answers.tapes).toMatchObject([{ metres: 1.52 }]);
  await app.send({ type: 'undo' });
  expect((await app.view()).answers).toMatchObject({ tapes: [], votes: [{ hands: 180 }, { hands: 2 }] });

  // The instructor walks off with a clicker that sends arrows, and leaves a field in focus.
  await keyboard.press('h');
  await projector.waitForTimeout(1600);
  await keyboard.press('ArrowRight');
  await expect(projector.locator('.rankings')).toBeVisible();
  await expect(app.page.getByRole('heading')).toHaveText('Presenting');
});
