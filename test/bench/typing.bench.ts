// From a key going down to the paint that shows its effect, commit included, in exercises of three sizes.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../e2e/app.ts';
import { FLOOR, namesOf } from '../samples.ts';
import { fresh } from './exporting.ts';
import { largestExercise, sixtyShort } from './largest.ts';
import { machine, milliseconds, percentile, printTable, verdict } from './measure.ts';
import { keyToPaint, watchPaints } from './paints.ts';

const app = await launch(fresh());
const { page } = app;
await app.send({ type: 'set-class', names: namesOf(120) });
await watchPaints(page);

const EXERCISES = [
  ['6 documents', FLOOR, 30],
  ['60 short documents', sixtyShort(), 30],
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
  await typeIn(
    'An axis word',
    labelled('Across'),
    ', page, form, rules, bridge, boxes, house, public, nation, school, street, water',
    /\w/,
  );
  await page.getByRole('button', { name: 'Lesson', exact: true }).click();
  await typeIn('The title', labelled('Title'), ' for the second section on Mondays');
  await app.go('Teach');
  await page.getByRole('button', { name: 'Edit steps' }).click();
  await typeIn('A slide’s heading', labelled('Heading 1'), ' for the second section on Mondays');
}
await app.close();

console.log(`${machine()}. 120 students.\n`);
printTable(['Key to paint', 'Median', '95th percentile', 'Target', ''], rows);
