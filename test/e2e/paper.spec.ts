import AxeBuilder from '@axe-core/playwright';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './app.ts';
import { readPdfs } from './reading.ts';

const PDFS = ['cards', 'slips', 'setup', 'key', 'signs', 'coordinates'];
const FILES = [
  ...PDFS.map((part) => `${part}.pdf`),
  'coordinates.csv',
  'coordinates.xlsx',
  'plot.png',
  'plot.svg',
].sort();
const [A4, LETTER] = [
  [210, 297],
  [216, 279],
];
const HINTS = /normali[sz]|\bunit\b|cosine|sphere|\braw\b|second(?! thoughts)|\bround\b/i;
const NAMES = [
  '=SUM(A1:A9)',
  "<b>Bold</b> & O'Neil",
  'María José de los Ángeles Fernández de Córdoba y Álvarez de Toledo',
  'Александра Константинопольская',
  'Nguyễn Thị Minh Khai',
  '王小明',
  'محمد عبد الرحمن',
  'प्रिया शर्मा',
  'W'.repeat(200),
];

/** Checks what must hold of every page of every PDF. */
function expectSound(pages, size, stamp) {
  for (const page of pages) {
    const stamped = expect.stringContaining(stamp);
    expect(page).toMatchObject({ millimetres: size, filled: true, text: stamped, title: stamped, tagged: true });
    expect([page.language, page.figures.includes('')]).toEqual([expect.stringMatching(/^en-/), false]);
    expect(page.margin, page.text).toBeGreaterThan(20);
  }
}

/** The text of each page of each part. */
function readPack(folder, size, stamp, parts = PDFS) {
  if (parts === PDFS) expect(readdirSync(folder).sort()).toEqual(FILES);
  const pdfs = readPdfs(...parts.map((part) => join(folder, `${part}.pdf`)));
  expectSound(pdfs.flat(), size, stamp);
  return Object.fromEntries(parts.map((part, at) => [part, pdfs[at].map((page) => page.text)]));
}

/** The pages of each student in turn. A front is known by its pile. */
function byStudent(pages) {
  const starts = pages.flatMap((text, at) => (/Team \d|Query team|For the seats/.test(text) ? at : []));
  return starts.map((start, at) => pages.slice(start, starts[at + 1]));
}

function handouts(...args) {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env;
  return spawnSync(process.execPath, [join(ROOT, 'scripts', 'cli.mjs'), 'handouts', ...args], {
    env,
    encoding: 'utf8',
  });
}

function made(folder, name) {
  mkdirSync(join(folder, name));
  return join(folder, name);
}

const squeezed = (pages) => pages.join('').replace(/\s/g, '').normalize('NFKC');

test('exports a pack with the right lengths and no leaks, and says when it is out of date', async ({ app, folder }) => {
  const { page } = app;
  const out = made(folder, 'pack');
  await app.send({ type: 'set-room', changes: { width: 4, depth: 5, scale: 0.5, twine: 2 } });
  await app.send({ type: 'set-class', names: NAMES });
  await app.send({ type: 'edit-student', id: 4, changes: { need: 'seated' } });
  await app.send({ type: 'edit-student', id: 5, changes: { absent: true } });
  await app.go('Print');
  await page.getByRole('button', { name: 'A4' }).click();
  await app.answerDialogs(out);
  await page.getByRole('button', { name: 'Export the pack' }).click();
  await expect(page.getByRole('button', { name: 'Show the folder' })).toBeVisible({ timeout: 30_000 });

  const pack = readPack(out, A4, 'The floor exercise · 4 m × 5 m');
  expect(byStudent(pack.cards).map((pages) => pages.length)).toEqual(Array(NAMES.length).fill(2));
  const fronts = byStudent(pack.cards).map(([front]) => front);
  // The scripts that follow these depend on the machine's fonts.
  for (const name of [...NAMES.slice(0, 5), NAMES.at(-1)]) {
    for (const part of ['cards', 'coordinates']) expect(squeezed(pack[part])).toContain(squeezed([name]));
  }
  expect([...fronts, ...pack.signs].join()).not.toMatch(HINTS);
  expect([...pack.cards, ...pack.signs].join()).not.toMatch(/\(\d, \d|\d\.\d\d m/);
  expect(Object.values(pack).join()).not.toMatch(/seated|wheelchair|needs space|absent/i);

  const slips = pack.slips.join().split(/(?=Slip 2)/);
  const [first, second] = [slips[0], slips.slice(1).join()];
  expect(first).not.toMatch(HINTS);
  // Doc 3 is (5, 1, 3): 0.5 × √35 = 2.96, and 2 ÷ √35 of each count.
  expect(first).toContain('data 5 2.50 m people 1 0.50 m library 3 1.50 m up Twine 2.96 m');
  expect(second).toContain(
    'data 0.85 1.69 m people 0.17 0.34 m library 0.51 1.01 m up Twine 2.00 m Move 0.96 m inwards',
  );
  expect(pack.setup.join()).toContain('the diagonal is 4.24 m');
  expect(pack.setup.join()).toContain('Doc 3 2.96 m 2.00 m 3.30 m');
  expect(pack.key.join()).toContain('(5, 1, 4) counted the title');
  expect(pack.key.join()).toContain('The winner changes from Doc 6 to Doc 3.');
  expect(pack.coordinates.join()).toContain('Raw counts 2.50 m 0.50 m 1.50 m 2.96 m');
  expect(readFileSync(join(out, 'plot.svg'), 'utf8')).toContain('Census Report');
  expect(readFileSync(join(out, 'plot.png')).readUInt32BE(16)).toBe(2200);

  const part = (name) =>
    page.getByRole('list', { name: 'Parts of the pack' }).getByRole('button', { name: new RegExp(`^${name}`) });
  await expect(part('Sheets')).toContainText(/Up to date\s*18 pages/);
  // Twelve slips: a page of eight takes one cut down and three across, and a page of four takes one and two.
  const sheets = NAMES.length + pack.slips.length + pack.setup.length + pack.key.length;
  expect([pack.slips.length, pack.slips.join().match(/Twine \d/g).length]).toEqual([2, 12]);
  await expect(page.getByText(`${sheets} sheets and 7 cuts`)).toBeVisible();
  await app.send({ type: 'edit-student', id: 1, changes: { name: 'Ada' } });
  await expect(page.getByText('sheets and coordinates')).toBeVisible();
  await expect(part('Signs')).toContainText('Up to date');
  await app.send({ type: 'undo' });
  await expect(part('Sheets')).toContainText('Up to date');
});

test('previews the real pages, and saves a part alone', async ({ app, folder }) => {
  const { page } = app;
  await app.go('Print');
  await page.getByRole('button', { name: 'Letter' }).click();
  await expect(page.getByRole('img', { name: 'Sheets, page 1 of 12' }).locator('canvas')).toBeVisible({
    timeout: 30_000,
  });
  await page.getByLabel('Large print').check();
  const canvas = page.getByRole('img', { name: 'Sheets, page 1 of 24' }).locator('canvas');
  await expect(canvas).toBeVisible({ timeout: 30_000 });
  const inked = await canvas.evaluate(
    (drawn) =>
      drawn
        .getContext('2d')
        .getImageData(0, 0, drawn.width, drawn.height)
        .data.filter((value) => value < 99).length,
  );
  expect(inked).toBeGreaterThan(10_000);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await app.answerDialogs(join(folder, 'large'));
  await page.getByRole('button', { name: 'Save PDF' }).click();
  await expect(page.getByText('Saved large.pdf.')).toBeVisible();
  const [pages] = readPdfs(join(folder, 'large.pdf'));
  expect(pages.map((each) => each.millimetres)).toEqual(Array(24).fill(LETTER));
});

test('every student’s pages pair up, whatever the names, the jobs, the texts and the print', async ({
  app,
  folder,
}) => {
  const { exercise } = await app.view();
  const documents = exercise.documents.map((each, at) => ({ ...each, text: `${each.text} `.repeat(1 + 5 * at) }));
  await app.send({ type: 'use-exercise', exercise: { ...exercise, documents }, source: null });
  await app.send({ type: 'set-class', names: Array.from({ length: 14 }, (_, at) => NAMES[at % NAMES.length]) });
  const paths = [];
  for (const changes of [{ paper: 'a4' }, { paper: 'letter', largePrint: true }]) {
    paths.push(join(folder, `${changes.paper}.pdf`));
    await app.send({ type: 'set-options', changes });
    await app.answerDialogs(paths.at(-1));
    await app.send({ type: 'save-part', part: 'cards', format: 'pdf' });
  }
  for (const pages of readPdfs(...paths)) {
    const lengths = byStudent(pages.map(({ text }) => text)).map((own) => own.length);
    expect(lengths.map((length) => length % 2)).toEqual(Array(14).fill(0));
    expect(new Set(lengths).size).toBeGreaterThan(1);
  }
});

test('with no floor the pack has nothing to tape, cut or walk', ({ folder }) => {
  const out = join(folder, 'pack');
  expect(handouts('--no-floor', '--students', '6', '--out', out)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(out).sort()).toEqual(['cards.pdf', 'key.pdf', 'plot.png', 'plot.svg']);
  const { cards, key } = readPack(out, A4, 'The floor exercise', ['cards', 'key']);
  expect([...cards, ...key].join()).not.toMatch(/\b(tape|twine|walk|holder|carrier|slip)|\d m\b/i);
});

test('a cancelled print is no error, and a failed one says why', async ({ app }) => {
  // No test can click the system's dialog, so this answers for it.
  const answer = (...outcome) =>
    app.electron.evaluate(({ app: electron, webContents }, given) => {
      const reply = (contents) => (contents.print = (_options, done) => done(...given));
      webContents.getAllWebContents().forEach(reply);
      electron.on('web-contents-created', (_event, contents) => reply(contents));
    }, outcome);
  await app.go('Print');
  await answer(false, 'Print job canceled');
  await app.send({ type: 'print-part', part: 'key' });
  await expect(app.page.getByText('Up to date')).toHaveCount(0);
  await answer(false, 'Failed to enumerate printers');
  await app.page.getByRole('button', { name: 'Print…' }).click();
  await expect(app.page.getByRole('alert')).toContainText('No printer was found', { timeout: 30_000 });
  await answer(true, '');
  await app.send({ type: 'print-part', part: 'key' });
  await expect(app.page.getByText('Up to date')).toHaveCount(1);
});

test('an export harms nothing that was in the folder', async ({ app, folder }) => {
  const own = made(folder, 'own');
  writeFileSync(join(own, 'key.pdf'), 'mine');
  await app.answerDialogs(own);
  await app.send({ type: 'export-pack' });
  await app.send({ type: 'export-pack' });
  expect(readdirSync(own).sort()).toEqual(['The floor exercise', 'key.pdf']);
  expect(readFileSync(join(own, 'key.pdf'), 'utf8')).toBe('mine');
  expect(readdirSync(join(own, 'The floor exercise')).sort()).toEqual(FILES);

  await app.answerDialogs(join(own, 'key.pdf'));
  await app.page.getByRole('button', { name: 'Export the pack' }).click();
  await expect(app.page.getByRole('alert')).toContainText('A file stands where the folder should be.');
  await expect(app.page.getByRole('progressbar')).toHaveCount(0);
});

test('a pack for a floor that is too small is exported with a warning', async ({ app, folder }) => {
  await app.send({ type: 'set-room', changes: { width: 1, depth: 1 } });
  await app.answerDialogs(made(folder, 'small'));
  await app.send({ type: 'export-pack' });
  await expect(app.page.getByRole('note')).toContainText('This floor is too small.');
  await expect(app.page.getByRole('status').locator('.warn')).toContainText('The class cannot stand where it says.');
});

test('the command line replaces only its own unchanged files, unless it is forced', async ({ folder }) => {
  const out = join(folder, 'out');
  const [key, csv] = [join(out, 'key.pdf'), join(out, 'coordinates.csv')];
  const refused = (cause) => ({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  expect(handouts('--out', out, '--students', '3', '--room', '1x1m')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Warning: This floor is too small/),
  });
  expect(handouts('--out', out, '--students', '4')).toMatchObject({ status: 0, stderr: '' });
  writeFileSync(join(folder, 'names.csv'), 'Name\nAda Okoro\n');
  expect(handouts('--out', out, '--roster', join(folder, 'names.csv')).status).toBe(0);
  expect(handouts('--out', out, '--roster', csv)).toMatchObject(refused(/coordinates\.csv.*made from.*--force/));
  writeFileSync(key, 'mine');
  expect(handouts('--out', out)).toMatchObject(refused(/replace key\.pdf in.*--force/));
  expect([readFileSync(key, 'utf8'), readFileSync(csv, 'utf8').includes('Ada Okoro')]).toEqual(['mine', true]);
  expect(handouts('--out', out, '--force').status).toBe(0);
  expect(readFileSync(key, 'latin1')).toMatch(/^%PDF/);
});

test('saves a summary that names no student', async ({ app, folder }) => {
  await app.send({ type: 'set-class', names: ['Ada Okafor', 'Ben Smith'] });
  await app.send({ type: 'claim', document: 3, counts: [5, 1, 4] });
  await app.send({ type: 'vote', poll: 'nearest', stage: '1-raw', query: 'data data', item: 5, hands: 17 });
  for (const [poll, item] of [
    ['concept-length-before', 1],
    ['concept-length', 3],
  ])
    await app.send({ type: 'vote', poll, stage: '', query: '', item, hands: 2 });
  const id = await app.page.evaluate(
    () => new Promise((resolve) => window.bridge.subscribe((view) => resolve(view.id))),
  );
  await app.send({ type: 'review', ids: [id] });
  for (const format of ['pdf', 'csv']) {
    await app.answerDialogs(join(folder, `summary.${format}`));
    await app.send({ type: 'export-summary', format });
  }
  const [pages] = readPdfs(join(folder, 'summary.pdf'));
  expectSound(pages, pages[0].millimetres, 'The floor exercise');
  const text = pages.map((page) => page.text).join(' ');
  const csv = readFileSync(join(folder, 'summary.csv'), 'utf8');
  expect(text).toContain('(5, 1, 4) (5, 1, 3) Probably counted the title.');
  expect(text).toContain('Raw counts: 0 of 17 right');
  expect(text).toMatch(/pasted into itself.*0 of 2 right.*2 of 2 right/);
  expect(csv).toContain('Hands,Raw counts,data data,Doc 5,17,Doc 6,Wrong');
  expect(text + csv).not.toMatch(/Okafor|Smith/);
});

test('handouts writes a lecture’s pack with no display, and says only what it wrote', async ({ folder }) => {
  const out = join(folder, 'new', 'pack');
  const run = handouts('--students', '120', '--room', '15x18ft', '--tile', '12in', '--paper', 'letter', '--out', out);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout.trim().split('\n')).toHaveLength(FILES.length);
  expect(run.stdout).toContain('cards.pdf (54 pages)');
  const pack = readPack(out, LETTER, '15 ft × 18 ft');
  const sheets = byStudent(pack.cards);
  expect([sheets.map((pages) => pages.length), pack.slips.length]).toEqual([Array(27).fill(2), 2]);
  expect(sheets.at(-1)[0]).toMatch(/For the seats.*The Reading Room.*Community Librarian/);
  expect(pack.slips.join()).toContain('data 5 10 ft people 1 2 ft library 3 6 ft up Twine 11 ft 10 in');
  expect(pack.signs.join()).toContain('Block F');
});

test('a long text runs on to further pages, and sixty documents fit a flat floor', async ({ folder }) => {
  const texts = Array.from(
    { length: 60 },
    (_, at) => `Doc ${at + 1}: Note\n${'fox '.repeat(at % 8)}${'hen '.repeat(at >> 3)}sat.`,
  );
  texts[0] += ` ${'and so on '.repeat(900)}to the very end.`;
  writeFileSync(join(folder, 'texts.txt'), texts.join('\n\n'));
  expect(handouts(join(folder, 'texts.txt'), '--axes', 'fox,hen', '--out', join(folder, 'pack')).status).toBe(0);
  const pack = readPack(join(folder, 'pack'), A4, '5 m × 4 m');
  expect(byStudent(pack.cards).map((pages) => pages.length)).toEqual([4, ...Array(59).fill(2)]);
  expect(squeezed(pack.cards)).toContain('totheveryend.');
  // The sheets are laid out in batches, which are joined.
  expect(pack.cards.map((text) => parseInt(text))).toEqual(pack.cards.map((_, at) => at + 1));
  expect([...pack.slips, ...pack.coordinates].join()).not.toMatch(/height|on the floor| up /i);
});

test('handouts refuses in one sentence, and leaves nothing', async ({ folder }) => {
  const out = join(folder, 'pack');
  writeFileSync(join(folder, 'many.txt'), Array.from({ length: 61 }, (_, at) => `Doc ${at + 1}\ndata`).join('\n\n'));
  for (const [args, cause] of [
    [['--axes', 'all'], '--axes'],
    [['--axes', 'a,b,c,d'], '--axes'],
    [[join(folder, 'many.txt')], 'many.txt has 61 documents'],
  ]) {
    const run = handouts(...args, '--out', out);
    expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^[^\n]+\.\n$/) });
    expect(run.stderr).toContain(cause);
    expect(existsSync(out)).toBe(false);
  }
  mkdirSync(join(out, 'signs.pdf'), { recursive: true });
  expect(handouts('--out', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('signs.pdf could not be saved'),
  });
  expect(readdirSync(out)).toEqual(['signs.pdf']);
});
