// From a key going down to the paint that shows its effect, commit included, in exercises of three sizes.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../e2e/app.ts';
import { FLOOR, namesOf } from '../samples.ts';
import { fresh } from './exporting.ts';
import { largestExercise } from './largest.ts';
import { machine, milliseconds, percentile, printTable, verdict } from './measure.ts';
import { keyToPaint, watchPaints } from './paints.ts';

const app = await launch(fresh());
const { page } = app;
await app.send({ type: 'set-class', names: namesOf(120) });
await watchPaints(page);

const sentences = FLOOR.documents.flatMap((document) => document.text.split(/(?<=[.;]) /));
const sixty = Array.from({ length: 60 }, (_, at) => ({
  id: `d${at + 1}`,
  title: `Text ${at + 1}`,
  text: [at, at * 3 + 1, at * 7 + Math.floor(at / 9), at * 5 + Math.floor(at / 4)]
    .map((n) => sentences[n % sentences.length])
    .join(' '),
}));
const EXERCISES = [
  ['6 documents', FLOOR, 30],
  ['60 short documents', { ...FLOOR, documents: sixty }, 30],
  ['60 long documents, 12 rounds', largestExercise(), 50],
];
const SENTENCE = ' more data for people in the library and trade about people ';

const rows = [];
for (const [size, exercise, target] of EXERCISES.filter(([size]) => size.includes(process.env.ONLY ?? ''))) {
  async function typeIn(name, field, text, changing = /./) {
    await field.press('End');
    await sleep(2500);
    const times = [];
    for (const key of text) {
      if (changing.test(key)) times.push(await keyToPaint(key === ' ' ? 'Space' : key, page));
      else await page.keyboard.type(key);
      await sleep(120);
    }
    await field.blur();
    const slow = percentile(times, 95);
    rows.push([
      `${name}, ${size}`,
      milliseconds(percentile(times, 50)),
      milliseconds(slow),
      `${target} ms`,
      verdict(slow < target),
    ]);
  }
  const labelled = (label) => page.getByLabel(label, { exact: true });
  await app.send({ type: 'use-exercise', exercise, source: null });
  // An instructor who has looked through the steps has a place in them to be kept.
  await app.send({ type: 'go', step: 'matrix' });
  await app.go('Exercise', 'Queries');
  await typeIn('A query', labelled('Query'), SENTENCE);
  await app.go('Exercise', 'Edit');
  await typeIn('A document’s text', labelled('Text of Doc 1'), SENTENCE);
  await typeIn('An axis word', labelled('Across'), ', page, form, rules, bridge, boxes', /\w/);
  await page.getByRole('button', { name: 'Lesson', exact: true }).click();
  await typeIn('The title', labelled('Title'), ' for the second section on Mondays');
}
await app.close();

console.log(`${machine()}. 120 students.\n`);
printTable(['Key to paint', 'Median', '95th percentile', 'Target', ''], rows);
