// The Print screen and the pack at the limits: time, processor time and memory.
import { launch } from '../e2e/app.ts';
import { FLOOR, namesOf } from '../samples.ts';
import { fresh } from './exporting.ts';
import { largestExercise, manyRounds } from './largest.ts';
import { machine, megabytes, milliseconds, printTable, verdict } from './measure.ts';
import { usageOf } from './usage.ts';

async function openPrint(app) {
  await app.go('Print');
  await app.page.getByRole('group', { name: 'Pages' }).locator('canvas').first().waitFor({ timeout: 0 });
}
async function exportPack(app) {
  await app.answerDialogs(fresh());
  const agreed = app.page.getByRole('button', { name: 'Make it' }).click({ timeout: 0 });
  agreed.catch(() => {});
  await app.send({ type: 'export-pack' });
}

const rows = [];
for (const [name, exercise, students, work] of [
  ['Print: floor exercise, 24 students', FLOOR, 24, openPrint],
  ['Print: 60 long documents, 12 rounds, 2,000 students', largestExercise(), 2000, openPrint],
  ['Pack: floor exercise, 2,000 students', FLOOR, 2000, exportPack],
  ['Pack: 60 documents, 12 rounds, 30 queries, 120 students', manyRounds(), 120, exportPack],
  ['Pack: 60 long documents, 12 rounds, 2,000 students', largestExercise(), 2000, exportPack],
].filter(([name]) => name.includes(process.env.ONLY ?? ''))) {
  const app = await launch(fresh());
  await app.send({ type: 'set-room', changes: { width: 9, depth: 8 } });
  await app.send({ type: 'use-exercise', exercise, source: null });
  await app.send({ type: 'set-class', names: namesOf(students) });
  const { ms, cpu, peak } = await usageOf(app, () => work(app));
  rows.push([name, milliseconds(ms), milliseconds(cpu), megabytes(peak), verdict(peak < 1024)]);
  await app.kill();
}
console.log(`${machine()}\n`);
printTable(['Work', 'Time', 'Processor time', 'Peak memory', 'Under 1 GB'], rows);
