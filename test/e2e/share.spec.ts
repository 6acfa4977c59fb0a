import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPptx } from '../views/share/read-pptx.ts';
import { expect, ROOT, test } from './app.ts';

const FILES = ['notebook.ipynb', 'slides.pdf', 'slides.pptx'];

function pagesOf(path) {
  const reader = join(ROOT, 'test', 'views', 'paper', 'read-pdfs.ts');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return JSON.parse(spawnSync(process.env.ELECTRON_EXEC_PATH, [reader, path], { env, encoding: 'utf8' }).stdout)[0];
}

test('one action writes slides that can be read, edited and taught from', async ({ app, folder }) => {
  const [{ page }, out] = [app, join(folder, 'out')];
  await app.send({ type: 'set-class', names: ['Ada Lovelace', 'Ben Okri'] });
  // Its letter is in the typeface's second subset, which a picture has to wait for.
  await app.send({ type: 'edit-document', number: 1, changes: { title: 'Czytelnia w Łodzi' } });
  await app.answerDialogs(out);
  await app.go('Print');
  await page.getByRole('button', { name: 'Share the lesson…' }).click();
  const sheet = page.getByRole('dialog', { name: 'Share the lesson' });
  await expect(sheet).toContainText('speaker notes');
  await sheet.getByRole('button', { name: 'Save the files…' }).dblclick();
  await expect(sheet.getByRole('status')).toContainText(`The lesson is in ${out}`, { timeout: 60_000 });
  expect(readdirSync(out)).toEqual(expect.arrayContaining(FILES));

  const { slides, markup } = readPptx(readFileSync(join(out, 'slides.pptx')));
  const pages = pagesOf(join(out, 'slides.pdf'));
  expect(pages.map(({ millimetres }) => millimetres)).toEqual(slides.map(() => [339, 191]));
  const squeezed = (text) => text.replace(/\s/g, '');
  slides.forEach(({ heading, pictures, notes }, at) => {
    expect(squeezed(pages[at].text)).toContain(squeezed(heading));
    expect([notes, ...pictures.map(({ description }) => description)]).not.toContain('');
  });
  expect(markup + JSON.stringify(pages)).not.toMatch(/Lovelace|Okri/);
  const pdf = readFileSync(join(out, 'slides.pdf'), 'latin1');
  for (const entry of [/\/StructTreeRoot/, /\/Outlines/, /\/Lang \(en-/, /\/Title \(The floor exercise\)/])
    expect(entry.test(pdf), `${entry}`).toBe(true);
  expect(slides[1].texts).toEqual([expect.stringMatching(/^A page is pasted.*\na better match/)]);

  const teams = slides.flatMap(({ pictures }) => pictures).find(({ description }) => description.includes('Łodzi'));
  const inked = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return data.some((_, at) => at % 4 === 0 && Math.max(data[at], data[at + 1], data[at + 2]) < 60);
    },
    [...teams.png],
  );
  expect(inked).toBe(true);
});

test('a lesson of sixty documents is shared, though its slides list only some of them', async ({ app, folder }) => {
  const { exercise } = await app.view();
  const documents = Array.from({ length: 60 }, (_, at) => ({ ...exercise.documents[at % 6], id: `d${at + 1}` }));
  await app.send({ type: 'use-exercise', exercise: { ...exercise, documents }, source: null });
  await app.send({ type: 'set-options', changes: { minutes: 20 } });
  await app.answerDialogs(folder);
  await app.send({ type: 'share-lesson', votes: false });
  const { slides } = readPptx(readFileSync(join(folder, 'slides.pptx')));
  const descriptions = slides.flatMap(({ pictures }) => pictures.map(({ description }) => description));
  expect(descriptions).toContainEqual(expect.stringMatching(/^The Reading Room; Census Report; /));
});

test('share needs no display, and does not replace a file that has been edited', async ({ folder }) => {
  const { DISPLAY, ...env } = process.env;
  const [texts, out] = [join(folder, 'texts.txt'), join(folder, 'out')];
  writeFileSync(texts, 'A fox saw a hen.\n\nThe hen, the hen and the fox.\n\nFox, fox, fox.');
  const share = (...args) =>
    spawnSync(
      process.execPath,
      [join(ROOT, 'scripts', 'cli.mjs'), 'share', texts, '--axes', 'fox,hen', '--minutes', '15', '--out', out, ...args],
      { env: { ...env, XDG_CONFIG_HOME: folder }, encoding: 'utf8' },
    );
  expect(share()).toMatchObject({ status: 0, stdout: expect.stringContaining(join(out, 'slides.pptx')) });
  appendFileSync(join(out, 'notebook.ipynb'), ' ');
  expect(share()).toMatchObject({ status: 1, stderr: expect.stringMatching(/replace notebook\.ipynb in.*--force/) });
  expect(share('--force').status).toBe(0);
});
