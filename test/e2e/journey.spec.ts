import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './app.ts';
import { caretTo, drop, pdfText, slidesOn, WORKSHEET } from './reading.ts';

const rowsOf = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

test('from a worksheet to paper and the projector, and back after quitting', async ({ start, folder }) => {
  const app = await start();
  const { page } = app;
  await expect(page.getByRole('article')).toHaveCount(6);
  await expect(page.getByRole('article').nth(5)).toContainText('“librarian” does not count');

  await app.answerDialogs(WORKSHEET);
  await page.getByRole('button', { name: 'Use my worksheet' }).click();
  await expect(page.getByRole('dialog')).toContainText('Left out');
  await page.getByRole('button', { name: 'Use these 4 documents' }).click();
  await expect(page.getByRole('article').getByRole('button', { name: 'Vector' })).toHaveText([
    'Vector (3, 1, 0)',
    'Vector (0, 4, 0)',
    'Vector (1, 0, 2)',
    'Vector (6, 0, 1)',
  ]);
  await expect(page.getByRole('main')).not.toContainText('look around');
  await page.getByLabel('Student holding Doc 4').pressSequentially('Ada <b>Okoro');

  await app.go('Room');
  for (const [label, typed] of [
    ['Scale', '50 cm'],
    ['Unit twine', '2m'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(typed);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('row', { name: 'The Yard' })).toContainText(
    /3\.00.m.*3\.04.m.*1\.97.m.*2\.00.m.*1\.04.m in/,
  );

  await app.go('Exercise', 'Queries');
  await page.getByRole('button', { name: 'Project, with answers' }).click();
  const projector = await app.projector();
  await page.getByLabel('Query', { exact: true }).clear();
  await page.getByLabel('Query', { exact: true }).pressSequentially('boat boat');
  await expect(page.getByRole('status').first()).toContainText('The winner changes from Doc 1 to Doc 4.');
  await expect(rowsOf(projector, 'Distance').first()).toContainText('Dawn');

  const marker = projector.locator('.pin[data-id="item-4"]');
  const before = await marker.boundingBox();
  await page.getByRole('button', { name: 'Unit length' }).click();
  await expect(rowsOf(projector, 'Now').first()).toContainText('0.986');
  await expect.poll(async () => (await marker.boundingBox()).x).toBeLessThan(before.x - 20);
  await rowsOf(page, 'Raw').first().getByRole('button').click();
  await expect(page.getByLabel('Arithmetic', { exact: true })).toContainText('√((2 − 3)² + (0 − 1)² + (0 − 0)²)');
  await page.getByRole('button', { name: 'Stop projecting' }).click();
  await app.send({ type: 'go', step: 'matrix' });
  await app.go('Teach');
  await expect(page.getByLabel('On the projector').locator('.label', { hasText: 'Ada <b>Okoro' })).toBeVisible();

  const out = join(folder, 'pack');
  mkdirSync(out);
  await app.go('Print');
  await app.answerDialogs(join(out, 'coordinates.pdf'));
  await app.send({ type: 'save-part', part: 'coordinates', format: 'pdf' });
  const text = pdfText(join(out, 'coordinates.pdf'));
  for (const expected of ['Ada <b>Okoro', '1.58 m', '1.12 m', '3.04 m', '1.79 m', '2.00 m'])
    expect(text).toContain(expected);

  await app.go('Room');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Room');
  await app.close();
  const again = await start();
  await expect(again.page.getByLabel('Scale', { exact: true })).toHaveValue('0.50 m');
  await again.go('Exercise');
  await expect(again.page.getByLabel('Student holding Doc 4')).toHaveValue('Ada <b>Okoro');

  await again.go('Sessions');
  await again.page.getByRole('button', { name: 'New session' }).click();
  await expect(again.page.getByRole('article').first()).toContainText('Dawn');
  await expect(again.page.getByLabel('Student holding Doc 4')).toHaveValue('');
});

test('a worksheet opens by drop, and a bad file changes nothing', async ({ app, folder }) => {
  const { page } = app;
  const broken = join(folder, 'week 2.docx');
  writeFileSync(broken, 'PK\x03\x04 and no more');
  await drop(page, broken);
  await expect(page.getByRole('alert')).toContainText('week 2.docx');
  await expect(page.getByRole('article')).toHaveCount(6);

  await drop(page, WORKSHEET);
  await expect(page.getByRole('button', { name: 'Use these 4 documents' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toHaveCount(4);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('article')).toHaveCount(6);
});

test('a file on the command line opens, and a second launch hands its file to the first', async ({ start, folder }) => {
  const app = await start({ args: [WORKSHEET] });
  await expect(app.page.getByRole('article')).toHaveCount(4);

  writeFileSync(join(folder, 'short.txt'), readFileSync(WORKSHEET, 'utf8').replace(/Doc 4[^]*/, ''));
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const second = spawnSync(process.env.ELECTRON_EXEC_PATH, [...flags, ROOT, 'short.txt'], {
    cwd: folder,
    env: { ...process.env, VECTOR_FLOOR_HOME: app.home },
    timeout: 30_000,
  });
  expect(second.status).toBe(0);
  await expect(app.page.getByRole('article')).toHaveCount(3);
});

test('from pasted texts, through suggested axes, to a pack and a script', async ({ app, folder }) => {
  const { page } = app;
  const texts = [
    'El río baja lento. Junto al río hay un molino, y el río nunca se seca; el río llega al mar.',
    'El mar rompe de noche. Del mar viene la sal, y al mar vuelven las barcas; mar adentro, el mar calla.',
    'La lluvia llena el río, y otra lluvia llega al mar.',
    'Con la lluvia crece el trigo, y sin lluvia no hay pan; esperamos lluvia.',
    'Donde el río toca el mar, el río se vuelve mar y el mar sube por el río.',
  ];
  await app.go('Exercise', 'Edit');
  await page.getByRole('button', { name: 'Paste texts' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(texts.join('\n\n'));
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('button', { name: 'Use these 5 documents' }).click();
  await expect(page.getByLabel('Advice')).toContainText('data');

  await page.getByRole('button', { name: 'Suggest axes' }).click();
  await page.getByRole('dialog').getByRole('button', { name: /^Use / }).first().click();
  await expect(page.getByLabel('Height', { exact: true })).toHaveValue('lluvia');
  const first = page.getByRole('region', { name: 'Doc 1', exact: true });
  await expect(first).toContainText('río 4');
  await caretTo(page.getByLabel('Text of Doc 1'), 'end');
  await page.keyboard.type(' ¡Río, RÍO!');
  await expect(first).toContainText('río 6');

  const out = join(folder, 'pack');
  mkdirSync(out);
  await app.go('Print');
  await app.answerDialogs(out);
  await page.getByRole('button', { name: 'Export the pack' }).click();
  await expect(page.getByRole('button', { name: 'Show the folder' })).toBeVisible({ timeout: 30_000 });
  expect(pdfText(join(out, 'cards.pdf'))).toContain('¡Río, RÍO!');

  await page.keyboard.press('F5');
  const projector = await app.projector();
  for await (const { heading } of slidesOn(projector)) if (heading.includes('one matrix')) break;
  await expect(projector.locator('.matrix tbody tr').first().locator('td')).toHaveText([/6|1/, /6|1/, '0']);
  await expect(projector.locator('.matrix tbody tr').first()).toContainText('6');

  await app.liftCurtain();
  await page.getByRole('button', { name: 'Place a sentence' }).click();
  await page.getByRole('button', { name: 'Challenge' }).click();
  for (const [word, count] of [
    ['río', '2'],
    ['mar', '0'],
    ['lluvia', '1'],
  ])
    await page.getByLabel(`Target for ${word}`).fill(count);
  await page.getByLabel('A student’s sentence').pressSequentially('Un río con lluvia');
  await expect(projector.locator('.callout')).toHaveText('It needs 1 more of “río”.');
  await page.keyboard.type(' es otro río');
  await expect(projector.locator('.callout')).toHaveText('Landed!');
});
