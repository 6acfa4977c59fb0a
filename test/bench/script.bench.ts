// Editing the script, choosing a camera and each export, in exercises of three sizes.
import { join } from 'node:path';
import { newStep } from '../../src/model/exercise/added-step.ts';
import { classroomOf } from '../../src/script/classroom.ts';
import { seatFor } from '../../src/views/figures/seat.ts';
import { launch } from '../e2e/app.ts';
import { FLOOR, namesOf, scriptFor } from '../samples.ts';
import { fresh } from './exporting.ts';
import { largestExercise, sixtyShort } from './largest.ts';
import { machine, milliseconds, printTable, timed } from './measure.ts';
import { commandToPaint } from './paints.ts';

const EXERCISES = { '6 documents': FLOOR, '60 short': sixtyShort(), '60 long, 12 rounds': largestExercise() };

/** The slowest of the script's plots. */
function slowestCamera(session): number {
  const figures = scriptFor(session).taught.map((step) => step.slide(classroomOf(session)).figure);
  return Math.max(...figures.map((figure) => (figure?.kind === 'plot' ? timed(() => seatFor(figure.plot)).ms : 0)));
}

async function timesFor(exercise) {
  const app = await launch(fresh());
  const times = {};
  async function time(work, command, path = undefined) {
    if (path) await app.answerDialogs(path);
    await app.page.waitForTimeout(1000);
    times[work] = await commandToPaint(app.page, command, path ? 'h1' : '[aria-label="Your notes"]');
  }
  await app.send({ type: 'set-class', names: namesOf(120) });
  await app.send({ type: 'use-exercise', exercise, source: null });
  await app.go('Class');
  await time('Open Teach', { type: 'open-screen', screen: 'teach' });
  await time('Add a step', { type: 'add-step', step: newStep('text', 'own-1', 'why') });
  await time('Move a step', { type: 'move-steps', steps: ['own-1'], after: 'welcome' });
  await time('Fit 75 minutes', { type: 'set-options', changes: { minutes: 75 } });
  await app.send({ type: 'undo' });
  const view = await app.view();
  await time('Export the exercise', { type: 'export-exercise' }, join(fresh(), 'a.vectorfloor'));
  await time(
    'Export the session',
    { type: 'export-session', id: view.id, names: true },
    join(fresh(), 'b.vectorfloor'),
  );
  await app.send({ type: 'review', ids: [view.id] });
  await time('Export the summary', { type: 'export-summary', format: 'pdf' }, join(fresh(), 'c.pdf'));
  await time('Share the lesson', { type: 'share-lesson', votes: false }, fresh());
  await app.close();
  return { ...times, 'Choose a camera, at worst': slowestCamera({ ...view, exercise }) };
}

const columns = [];
for (const exercise of Object.values(EXERCISES)) columns.push(await timesFor(exercise));
console.log(`${machine()}. One run, with 120 students.\n`);
printTable(
  ['Work', ...Object.keys(EXERCISES)],
  Object.keys(columns[0]).map((work) => [work, ...columns.map((times) => milliseconds(times[work]))]),
);
