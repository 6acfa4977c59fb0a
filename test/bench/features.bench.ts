// Everyday work that has no target of its own, small and large, through the window and the command line.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeWorkbook from 'write-excel-file/node';
import { builtIn, builtInIds } from '../../electron/resources.ts';
import { SqliteStorage } from '../../electron/store/storage.ts';
import { Store } from '../../electron/store/store.ts';
import { launch } from '../e2e/app.ts';
import { edited, namesOf, sessionWith } from '../samples.ts';
import { corpusFile } from './corpus/texts.ts';
import { bestOf, machine, milliseconds, output, printTable, root } from './measure.ts';
import { commandToPaint } from './paints.ts';

const folder = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));
const written = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));

const paragraphs = readFileSync(corpusFile('novel'), 'utf8')
  .split(/\n+/)
  .filter((text) => text.length > 200);
const texts = (count) => paragraphs.slice(100, 100 + count);
const surname = (at) => [...at.toString(26)].map((digit) => 'abcdefghijklmnopqrstuvwxyz'[parseInt(digit, 26)]).join('');
const roster = (count) =>
  written(
    `${count}.csv`,
    ['Student,ID', ...Array.from({ length: count }, (_, at) => `"O${surname(at)}, Ada",${at}`)].join('\n'),
  );
const workbook = join(folder, 'texts.xlsx');
await writeWorkbook([['Text'], ...texts(1000).map((text) => [text])]).toFile(workbook);

const TEXTS = {
  '6 paragraphs': written('6.txt', texts(6).join('\n\n')),
  '60 paragraphs': written('60.txt', texts(60).join('\n\n')),
  '1,000 rows of a workbook': workbook,
  '11 MB of speeches': corpusFile('speeches'),
};
const ROSTERS = { '28 students': roster(28), '2,000 students': roster(2000) };

const home = join(folder, 'home');
const store = new Store(home);
const session = edited(sessionWith(), { type: 'set-class', names: namesOf(120) });
const storage = new SqliteStorage(store);
for (let at = 0; at < 1000; at++) storage.sessions.set(`session-${at}`, session);
storage.commit();
store.close();

const app = await launch(home);
const rows = [];
async function time(work, command, selector, before) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    for (const each of before) await app.send(each);
    await app.page.waitForTimeout(400);
    times.push(await commandToPaint(app.page, command, selector));
  }
  rows.push([work, milliseconds(Math.min(...times)), milliseconds(Math.max(...times))]);
}
const screen = (name) => ({ type: 'open-screen', screen: name });
const cancel = { type: 'cancel-import' };
const AT_REST = [{ type: 'end' }, { type: 'lift-curtain' }];

await time('List 1,000 sessions', screen('sessions'), 'tbody tr:nth-child(50)', [screen('texts')]);
await time('Open a session', { type: 'open-session', id: 'session-7' }, 'article mark', [screen('sessions')]);
await time('List the library', screen('library'), 'li h3', [screen('texts')]);
await time('Change the room', { type: 'set-room', changes: { width: 7, depth: 3 } }, 'table', [
  screen('room'),
  { type: 'set-room', changes: { width: 5 } },
]);
await time('Present, to the console’s paint', { type: 'present' }, 'main.stack', AT_REST);
for (const command of AT_REST) await app.send(command);
for (const [name, path] of Object.entries(TEXTS))
  await time(`Preview ${name}`, { type: 'open-files', purpose: 'texts', paths: [path] }, 'dialog ol', [cancel]);
for (const [name, path] of Object.entries(ROSTERS))
  await time(`Preview ${name}`, { type: 'open-files', purpose: 'roster', paths: [path] }, 'dialog ul', [cancel]);
await app.send(cancel);
for (const size of [28, 2000])
  await time(`Shuffle ${size} students`, { type: 'shuffle', seed: 0.5 }, '[data-student]', [
    screen('class'),
    { type: 'set-class', names: namesOf(size) },
  ]);
await app.send({ type: 'set-class', names: namesOf(120) });
for (const id of builtInIds())
  await time(`Open the lesson ${builtIn(id).title}`, { type: 'use-from-library', id }, 'article[id^=item-]', [
    screen('library'),
  ]);
await app.close();
console.log(`${machine()}.\n`);
printTable(['Through the window', 'Best of 3', 'Worst'], rows);

const report = (...args) =>
  milliseconds(bestOf(3, () => output('node', [join(root, 'scripts', 'cli.mjs'), 'report', ...args, '--json'])));
printTable(
  ['report, through its launcher', 'Best of 3'],
  [
    ['The built-in exercise', report()],
    ...Object.entries(TEXTS).map(([name, path]) => [name, report(path, '--axes', 'whale,sea,ship', '--top', '10')]),
    ...Object.entries(ROSTERS).map(([name, path]) => [name, report('--roster', path)]),
  ],
);
rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
