import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';
import { WORKSHEET } from './reading.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Only colours differ between the themes, so the dark one is checked for contrast alone. */
async function violationsOn(page, where) {
  // The builder loads axe into the page, which takes longer than a run does.
  if (await page.evaluate(() => !window.axe))
    await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();
  const found = [];
  for (const [colorScheme, runOnly] of [
    ['dark', ['color-contrast']],
    ['light', WCAG],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
      runOnly,
      resultTypes: ['violations'],
    });
    for (const { id, nodes } of violations)
      for (const { html, any } of nodes.slice(0, 2))
        found.push(`${where}, ${colorScheme}: ${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ''}`);
  }
  return found;
}

test('no screen breaks WCAG 2.2 AA in either theme', async ({ app }) => {
  const { page } = app;
  await app.resize('console', 1280, 690);
  for (const [colorScheme, ground] of [
    ['dark', 'rgb(23, 26, 31)'],
    ['light', 'rgb(250, 248, 243)'],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveCSS('background-color', ground);
  }
  const found = [];
  async function check(where, landmark) {
    await page.getByText(landmark).first().waitFor();
    found.push(...(await violationsOn(page, where)));
    expect(
      await page.evaluate(() =>
        [...document.querySelectorAll('main, .frame')].some(
          (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight,
        ),
      ),
      where,
    ).toBe(false);
  }
  async function checkSheet(button, landmark) {
    await page.getByRole('button', { name: button }).first().click();
    await check(button, landmark);
    await page.keyboard.press('Escape');
  }

  await check('texts', 'Use my worksheet');
  await checkSheet('Length', 'Unit vector');
  await app.send({ type: 'explore', changes: { query: 'data data', item: 5 } });
  await app.go('Exercise', 'Queries');
  await check('queries', 'Dot product');
  await checkSheet('Find more', 'Queries worth asking');
  await app.go('Exercise', 'Edit');
  await check('edit', 'Axis words');
  await checkSheet('Suggest axes', 'Use these words');
  for (const [part, landmark] of [
    ['Query list', 'Add a query'],
    ['Lesson', 'Further rounds'],
  ]) {
    await page.getByRole('button', { name: part, exact: true }).click();
    await check(part, landmark);
  }
  await app.go('Exercise', 'Library');
  await check('library', 'The course begins');
  await app.send({ type: 'open-files', purpose: 'texts', paths: [WORKSHEET] });
  await check('import', 'Left out');
  await page.keyboard.press('Escape');

  await app.go('Room');
  await check('room', 'This plan works');
  await app.go('Class');
  await check('no class', 'Who is coming?');
  await app.send({
    type: 'paste',
    purpose: 'roster',
    text: Array.from({ length: 40 }, (_, at) => `Ada ${'ABCDEFGH'[at % 8]}koro`).join('\n'),
  });
  await check('roster', 'Use 40 students');
  await page.getByRole('button', { name: 'Use 40 students' }).click();
  await app.send({ type: 'claim', document: 3, counts: [5, 1, 4] });
  await check('class', 'Probably counted');
  await checkSheet('Ada Akoro', 'Absent today');
  await app.go('Print');
  await check('print', 'Export the pack');
  await app.go('Teach');
  for (const [step, landmark] of [
    ['words-d3', 'They counted'],
    ['1-raw-measure-q1', 'Show of hands'],
  ]) {
    await app.send({ type: 'go', step });
    await check(step, landmark);
  }
  await page.getByRole('button', { name: 'Edit steps' }).click();
  await check('wording', 'Insert after this step');
  await page.getByRole('button', { name: 'Question with choices' }).click();
  await check('added step', 'A matter of opinion');
  await app.go('Sessions');
  await check('sessions', 'Teach again');
  await page.getByRole('button', { name: 'Summary' }).click();
  await check('summary', 'Save as PDF');
  for (const [sheet, landmark] of [
    ['shortcuts', 'In a plot'],
    ['about', 'MIT licence'],
    ['bin', 'The bin is empty'],
    ['backups', 'It replaces nothing'],
  ]) {
    await app.send({ type: 'open-sheet', sheet });
    await check(sheet, landmark);
  }

  await app.send({ type: 'present' });
  const projector = await app.projector();
  found.push(...(await violationsOn(page, 'curtain')));
  await projector.emulateMedia({ reducedMotion: 'reduce' });
  for (const step of ['teams', 'count', 'words-d6', 'same-order', '1-unit-reveal-q3', 'matrix']) {
    await app.send({ type: 'go', step });
    found.push(...(await violationsOn(projector, `projector ${step}`)));
  }
  await expect(projector.locator('.plot')).toContainText(/Number 5, Ada \w+, at data 6, people 0, library 0/);
  await app.send({ type: 'go', step: '1-raw-predict-q1' });
  await projector.getByText('Who will be nearest?').waitFor();
  await projector.keyboard.press('h');
  await projector.getByLabel('Hands for Doc 1').waitFor();
  found.push(...(await violationsOn(projector, 'projector hands')));
  await page.keyboard.press('ControlOrMeta+n');
  await page.getByRole('dialog').waitFor();
  found.push(...(await violationsOn(page, 'question')));
  expect(found).toEqual([]);
});

test('Tab reaches every control of every section, and shows where it is', async ({ app }) => {
  const { page } = app;
  await app.send({ type: 'set-class', names: ['Ada', 'Ben'] });
  for (const [number, title] of [
    [1, 'The floor exercise'],
    [2, 'Room'],
    [3, 'Class'],
    [4, 'Print'],
    [5, 'Welcome'],
    [7, 'Sessions'],
  ]) {
    await page.keyboard.press(`ControlOrMeta+${number}`);
    await expect(page.getByRole('heading', { level: 1 }).first()).toHaveText(title);
    await page.getByRole('navigation').getByRole('button').last().focus();
    await page.evaluate(() => {
      const controls = [...document.querySelectorAll('main :is(button, input, select, textarea):enabled')];
      window.waiting = new Set(controls.filter((control) => control.tabIndex >= 0 && !control.closest('[inert]')));
      window.unmarked = [];
      document.onkeyup = () => {
        const focused = document.activeElement;
        if (
          window.waiting.delete(focused) &&
          !focused.closest('.unseen') &&
          getComputedStyle(focused).outlineStyle === 'none'
        )
          window.unmarked.push(focused.outerHTML);
      };
    });
    const stops = await page.evaluate(() => window.waiting.size);
    for (let stop = 0; stop < stops + 6; stop++) await page.keyboard.press('Tab');
    expect(
      await page.evaluate(() => [
        ...window.unmarked,
        ...[...window.waiting].filter((control) => control.isConnected).map((control) => control.outerHTML),
      ]),
      title,
    ).toEqual([]);
  }
});
