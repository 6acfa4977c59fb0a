// An instructor makes the lesson their own, and a colleague teaches it.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, ROOT, test } from './app.ts';
import { cutOffIn } from './cut-off.ts';
import { caretTo, faultsOn, pdfText, slidesOn, WORKSHEET } from './reading.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const steps = (page) => page.getByRole('list', { name: 'Steps' }).locator('[data-step]');
const stepNamed = (page, name) => steps(page).filter({ hasText: name });
const titles = async (page) => (await steps(page).allTextContents()).map((title) => title.trim());
const mirror = (page) => page.getByLabel('On the projector');
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function insert(page, kind, heading) {
  await page.getByRole('region', { name: 'Insert' }).getByRole('button', { name: kind, exact: true }).click();
  await expect(field(page, 'Heading')).toHaveValue('');
  await field(page, 'Heading').fill(heading);
  await expect(page.getByRole('heading', { level: 1 }).first()).toHaveText(heading);
}

async function chooseImage(page, path, description) {
  await page.locator('input[type=file]').setInputFiles(path);
  await field(page, 'Description').fill(description);
  await expect(mirror(page).getByRole('img', { name: description })).toBeVisible();
}

const isDrawn = (image) => image.evaluate((each) => each.decode().then(() => each.naturalWidth > 0));

test('a worksheet becomes a lesson of one’s own, which a colleague opens and teaches', async ({
  app,
  start,
  folder,
}) => {
  const { page } = app;
  await app.answerDialogs(WORKSHEET);
  await button(page, 'Use my worksheet').click();
  const offers = page.getByRole('group', { name: 'Its goal and questions' });
  await expect(offers.locator('label')).toHaveText([
    /Find out how a machine.*Near the opening/s,
    /nearest neighbour.*After distance/s,
    /Which text did Q1 go to.*After the queries/s,
    /Normalise every vector.*After normalising/s,
  ]);
  await offers.getByRole('checkbox', { name: 'nearest neighbour' }).uncheck();
  await button(page, 'Use these 4 documents').click();
  await expect(page.getByRole('article')).toHaveCount(4);

  await app.go('Teach');
  await button(page, 'Edit steps').click();
  await stepNamed(page, 'Welcome').click();
  await insert(page, 'Image', 'Our harbour');
  await chooseImage(page, join(ROOT, 'resources', 'icon.png'), 'Three axes');
  await insert(page, 'Question with choices', 'Who searches?');
  await field(page, 'Question').fill('How often do **you** search?');
  await field(page, 'Choice A').fill('Daily');
  await field(page, 'Choice B').fill('Never');
  await page.getByLabel('A is right').check();

  await stepNamed(page, 'Say it all twice').click();
  await expect(field(page, 'Sentence 1')).toHaveValue('Paste Doc 3 twice. It says nothing new.');
  await stepNamed(page, 'Doc 4 goes to').click();
  await expect(field(page, 'Heading 1')).toHaveValue('Doc 4 goes to (6, 0, 1)');
  await field(page, 'Heading 1').fill('All aboard: Doc 4 sails to (6, 0, 1)');
  await expect(page.getByText('Follows the exercise')).toContainText('(6, 0, 1)');

  await stepNamed(page, 'Our harbour').press('Alt+ArrowUp');
  await expect(steps(page).first()).toHaveText('Our harbour');
  await expect(steps(page).first()).toBeFocused();
  await stepNamed(page, 'Goal').dragTo(stepNamed(page, 'Welcome'), { targetPosition: { x: 20, y: 22 } });
  const opening = ['Our harbour', 'Welcome', 'Goal', 'Who searches?', 'Who searches?: the votes'];
  await expect.poll(async () => (await titles(page)).slice(0, 5)).toEqual(opening);
  const order = await titles(page);
  await stepNamed(page, 'Keep the direction').press('Alt+ArrowUp');
  await expect(page.getByRole('alert')).toContainText(/Not moved.*would give away the answer/);
  expect(await titles(page)).toEqual(order);

  await app.go('Exercise', 'Edit');
  await caretTo(page.getByLabel('Text of Doc 4'), 'end');
  await page.keyboard.insertText(' No fish.');
  await app.go('Teach');
  await expect(mirror(page)).toContainText('All aboard: Doc 4 sails to (6, 1, 1)');

  const file = join(folder, 'harbour.vectorfloor');
  await app.answerDialogs(file);
  await app.go('Exercise', 'Library');
  await button(page, 'Export this one…').click();
  await expect(page.getByText('Saved harbour.vectorfloor')).toBeVisible();
  await app.close();

  const colleague = await start({ home: 'colleague', args: [file] });
  await expect(colleague.page.getByRole('article')).toHaveCount(4);
  await colleague.page.keyboard.press('F5');
  const projector = await colleague.projector();
  await colleague.resize('projector', 1920, 1080);
  const [seen, faults] = [[], []];
  for await (const { heading } of slidesOn(projector)) {
    if (heading === 'Our harbour') expect(await isDrawn(projector.getByRole('img', { name: 'Three axes' }))).toBe(true);
    if (heading === 'Who searches?') {
      await expect(projector.locator('.prose b')).toHaveText('you');
      await projector.keyboard.type('h9 2\n');
    }
    if (heading === 'Who searches?: the votes')
      await expect(projector.locator('.bars li')).toHaveText([/Daily.*9/s, /Never.*2/s]);
    faults.push(...(await faultsOn(projector)));
    seen.push(await projector.locator('.slide').innerText());
  }
  expect(faults).toEqual([]);
  const places = [
    'Our harbour',
    'Find out how a machine',
    'How often do you search?',
    'All aboard: Doc 4 sails to (6, 1, 1)',
    'is nearest.',
    'Which text did Q1 go to',
    'This is normalising.',
    'Cosine agrees with the tape',
    // It quotes a query whose new winner is told only here.
    'Normalise every vector.',
    'How a search engine ranks',
  ].map((words) => seen.findIndex((slide) => slide.includes(words)));
  expect(places).toEqual(places.filter((place) => place >= 0).toSorted((a, b) => a - b));
  expect(seen.join()).not.toContain('nearest neighbour, and would you');
});

test('markup in an instructor’s text or image never runs, and fetches nothing', async ({ start, folder }) => {
  const asked = [];
  const server = createServer((request, response) => response.end(void asked.push(request.url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const own = `http://127.0.0.1:${server.address().port}`;
    const run = `console.error('It ran'); top.ran = true; fetch('${own}/script')`;
    const markup = `<img src="${own}/text" onerror="${run}"><script>${run}</script>`;
    const picture = join(folder, 'busy.svg');
    writeFileSync(
      picture,
      `<?xml-stylesheet href="${own}/sheet"?>
      <svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" onload="${run}">
        <script>${run}</script><script href="${own}/file"/><style>@import url(${own}/style);</style>
        <image href="${own}/image" width="9" height="9"/><use href="${own}/use#part"/>
        <foreignObject width="9" height="9"><iframe xmlns="http://www.w3.org/1999/xhtml" src="${own}/frame"/></foreignObject>
        <a href="${own}/link"><rect width="90" height="60" fill="teal"/></a>
      </svg>`,
    );
    const netLog = join(folder, 'net.json');
    const app = await start({ args: [`--log-net-log=${netLog}`] });
    const { page } = app;
    await app.go('Teach');
    await button(page, 'Edit steps').click();
    await field(page, 'Sentence 1').fill(markup);
    await insert(page, 'Image', '<b>Bold</b>');
    await chooseImage(page, picture, '"><i>Teal</i>');
    for (const name of ['Text', 'Your notes']) await field(page, name).fill(markup);
    await expect(mirror(page)).toContainText(markup);

    await app.answerDialogs(join(folder, 'key.pdf'));
    await app.send({ type: 'save-part', part: 'key', format: 'pdf' });
    expect(pdfText(join(folder, 'key.pdf'))).toMatch(/<img src=.*<b>Bold<\/b>.*<script>/);
    await app.send({ type: 'present' });
    const projector = await app.projector();
    await expect(projector.getByRole('heading', { level: 1 })).toHaveText('<b>Bold</b>');
    expect(await isDrawn(projector.locator('.slide img'))).toBe(true);
    await projector.locator('.slide img').click();
    await expect(projector.locator('.prose')).toHaveText(markup);
    await projector.keyboard.press('PageUp');
    await expect(projector.locator('.lead')).toHaveText(markup);
    for (const window of app.electron.windows()) expect(await window.evaluate(() => window.ran)).toBeUndefined();

    await app.close();
    const log = readFileSync(netLog, 'utf8');
    expect(log).toContain('"events"');
    expect([asked, log.includes(own)]).toEqual([[], false]);
  } finally {
    server.close();
  }
});

test('nothing is cut off on any screen, at the smallest size or on a small laptop', async ({ app }) => {
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const faults = [];
  async function checkAt(width, height, where) {
    await app.resize('console', width, height);
    faults.push(...(await cutOffIn(page)).map((fault) => `${where} at ${width}: ${fault}`));
  }
  async function check(where, landmark) {
    await page.getByText(landmark).first().waitFor({ state: 'attached' });
    await checkAt(800, 560, where);
  }
  async function open(screen, landmark) {
    await app.send({ type: 'open-screen', screen });
    await check(screen, landmark);
    // The narrowest window in which columns stand side by side.
    await checkAt(1024, 700, screen);
  }
  async function press(name, landmark) {
    await page.getByRole('main').getByRole('button', { name }).first().click();
    await check(name, landmark);
    if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  }

  await open('texts', 'Use my worksheet');
  await app.send({ type: 'open-files', purpose: 'texts', paths: [WORKSHEET] });
  await check('import', 'Left out');
  await app.send({ type: 'cancel-import' });
  await open('queries', 'Find more');
  await press('Find more', 'Queries worth asking');
  await open('edit', 'Axis words');
  await press('Suggest axes', 'Use these words');
  await press('Query list', 'Add a query');
  await press('Lesson', 'Further rounds');
  await open('library', 'Export this one');
  await open('room', 'This plan works');
  await open('class', 'Who is coming?');
  await app.send({ type: 'set-class', names: Array.from({ length: 24 }, (_, at) => `Student number ${at}`) });
  await open('class', '24 students');
  await open('print', /sheets and/);
  await app.send({ type: 'go', step: 'dimensions' });
  await open('teach', 'Say');
  await app.send({ type: 'go', step: '1-raw-measure-q1' });
  await check('a vote', 'Tape readings');
  await press('Edit steps', 'Insert after this step');
  await press('Question with choices', 'A matter of opinion');
  await open('corpus', 'Drop stop words');
  for (const tab of ['Search', 'Switches', 'Words', 'Statistics', 'Cloud']) {
    await page.getByRole('group', { name: 'Corpus' }).getByRole('button', { name: tab }).click();
    await expect.poll(async () => (await app.view()).corpusResult.tab).toBe(tab.toLowerCase());
    await checkAt(800, 560, tab);
  }
  await app.send({ type: 'claim', document: 3, counts: [5, 1, 4] });
  await open('sessions', 'Teach again');
  await press('Summary', 'Save as PDF');
  for (const sheet of ['shortcuts', 'about', 'bin', 'backups', 'share', 'phones', 'manual', 'demonstration']) {
    await app.send({ type: 'open-sheet', sheet });
    await page.getByRole('dialog').waitFor();
    await checkAt(800, 560, sheet);
    await app.send({ type: 'open-sheet', sheet: null });
  }
  expect(faults).toEqual([]);
});
