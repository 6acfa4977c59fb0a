// From a key going down to the paint that shows its effect, commit included; and the app at rest.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../e2e/app.ts';
import { namesOf, scriptFor, sessionWith } from '../samples.ts';
import { machine, megabytes, milliseconds, percentile, printTable, verdict } from './measure.ts';
import { keyToPaint, watchPaints } from './paints.ts';

const folder = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));
const app = await launch(folder);
const { page } = app;

const rows = [];
async function time(name, keys, { pressIn = page, seenIn = page, pause = 120 } = {}) {
  const times = [];
  for (const key of keys) {
    times.push(await keyToPaint(key, pressIn, seenIn));
    await sleep(pause);
  }
  const slow = percentile(times, 95);
  rows.push([name, String(keys.length), milliseconds(percentile(times, 50)), milliseconds(slow), verdict(slow < 50)]);
}

await app.send({ type: 'set-class', names: namesOf(120) });
await watchPaints(page);

await app.go('Class');
await page.locator('[data-student="1"]').focus();
await time('Moving a student', Array(40).fill('ArrowRight'));

const STEPS = scriptFor(sessionWith()).taught.length - 1;
await app.send({ type: 'present' });
const projector = await app.projector();
await app.liftCurtain();
await watchPaints(projector);
await sleep(2000);
// A step's own animation lasts a second, and an instructor lets it finish.
await time('A step, to the projector’s paint', Array(STEPS).fill('PageDown'), { seenIn: projector, pause: 1100 });
await time('A step, to the console’s paint', Array(STEPS).fill('PageUp'), { pause: 1100 });
await app.send({ type: 'go', step: '1-raw-neighbours' });
await page.getByLabel('A query from the room', { exact: true }).focus();
await time('A live query, to the projector’s paint', [...'more,data,for,people,in,the,library,and,data,about,people'], {
  seenIn: projector,
  pause: 200,
});
await page.getByLabel('A query from the room', { exact: true }).blur();
await app.send({ type: 'query', text: null });

console.log(
  `${machine()}. 120 students; the projector at ${await projector.evaluate(() => `${innerWidth}×${innerHeight}`)}.\n`,
);
printTable(['Key to paint', 'Keys', 'Median', '95th percentile', 'Under 50 ms'], rows);

async function memory() {
  let heaps = 0;
  for (const window of [page, projector]) {
    const protocol = await window.context().newCDPSession(window);
    await protocol.send('HeapProfiler.collectGarbage');
    heaps += (await protocol.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
    await protocol.detach();
  }
  const resident = await app.electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0),
  );
  return [`${heaps.toFixed(1)} MB`, megabytes(resident / 1024)];
}
const readings = [];
// Going straight to the first step would ask whether this is another class.
for (let step = 0; step <= STEPS; step++) await app.send({ type: 'back' });
for (let step = 0; step <= 20 * STEPS; step++) {
  // Each reading is on the first step, after a whole number of trips through the script and back.
  if (step > 0 && step % (4 * STEPS) === 0) readings.push([String(step), ...(await memory())]);
  await app.send({ type: Math.floor(step / STEPS) % 2 ? 'back' : 'next' });
  await projector.evaluate(() => new Promise(requestAnimationFrame));
}
printTable(['Steps', 'Both pages’ heaps', 'All processes'], readings);

async function framesAtRest() {
  await sleep(4000);
  return app.electron.evaluate(({ BrowserWindow }) =>
    Promise.all(
      BrowserWindow.getAllWindows().map(async ({ webContents }) => {
        let frames = 0;
        webContents.beginFrameSubscription(true, () => frames++);
        // Subscribing draws a few frames of its own.
        await new Promise((resolve) => setTimeout(resolve, 2000));
        frames = 0;
        await new Promise((resolve) => setTimeout(resolve, 5000));
        webContents.endFrameSubscription();
        return `${/(\w+)\/index/.exec(webContents.getURL())[1]} ${frames}`;
      }),
    ),
  );
}
const presenting = await framesAtRest();
await app.send({ type: 'end' });
printTable(
  ['At rest', 'Frames in 5 s'],
  [
    ['Presenting (the console’s clock ticks)', presenting.join(', ')],
    ['Not presenting', (await framesAtRest()).join(', ')],
  ],
);

await app.close();
rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
