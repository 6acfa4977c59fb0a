// The projector's plot at 1080p without a GPU, beside Plotly's scatter3d with the same points.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../e2e/app.ts';
import { exerciseWith, FLOOR, lessonIn } from '../samples.ts';
import { machine, milliseconds, printTable, ratio, verdict } from './measure.ts';
import { orbitFrame } from './orbit.ts';
import { plotlyOrbit } from './peers/plotly.ts';

const sixty = exerciseWith(Array.from({ length: 60 }, (_, at) => [(at * 5) % 9, (at * 3) % 8, at % 4]));

/** Mean milliseconds a frame while the markers travel to the sphere and back. */
async function normalisingFrame(app, projector) {
  const frames = [];
  for (const stage of ['1-unit', '1-raw', '1-unit', '1-raw', '1-unit', '1-raw']) {
    await app.send({ type: 'explore', changes: { stage } });
    frames.push(
      await projector.evaluate(async () => {
        const start = await new Promise(requestAnimationFrame);
        let [now, count] = [start, 0];
        for (; now - start < 750; count++) now = await new Promise(requestAnimationFrame);
        return (now - start) / count;
      }),
    );
    await projector.waitForTimeout(600);
  }
  return frames.reduce((sum, frame) => sum + frame) / frames.length;
}

async function frames(exercise, flags) {
  const home = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));
  const app = await launch(home, { args: flags });
  await app.send({ type: 'use-exercise', exercise, source: null });
  await app.send({ type: 'project', showing: 'floor' });
  // Only the projector's plot is being timed, so the console shows none.
  await app.go('Class');
  const projector = await app.projector();
  await projector.waitForTimeout(1000);
  const window = await app.electron.browserWindow(projector);
  await window.evaluate((each) => each.setBounds({ x: 0, y: 0, width: 1920, height: 1080 }));
  await projector.waitForTimeout(1500);
  const figure = projector.locator('.plot');
  const { width, height } = await figure.boundingBox();
  const normalising = await normalisingFrame(app, projector);
  const orbiting = await orbitFrame(projector, figure);
  await app.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  return { normalising, orbiting, size: { width, height } };
}

// A screen that refreshes 60 times a second hides any lead beyond 16.7 ms, so the race is run with the limit off for both.
const UNLIMITED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];
const rows = [];
for (const exercise of [FLOOR, sixty]) {
  const [shown, unlimited] = [await frames(exercise, []), await frames(exercise, UNLIMITED)];
  const points = lessonIn(undefined, exercise).stages[0].space.items.flatMap((item) => item.vector);
  const scatter = { points, labels: exercise.documents.length, size: shown.size };
  const plotly = Math.min(
    (await plotlyOrbit(scatter)).frame,
    (await plotlyOrbit({ ...scatter, flags: UNLIMITED })).frame,
  );
  for (const work of ['orbiting', 'normalising']) {
    const perSecond = Math.round(1000 / shown[work]);
    const lead = plotly / unlimited[work];
    rows.push([
      `${exercise.documents.length} points, ${work}`,
      String(perSecond),
      verdict(perSecond >= 59),
      milliseconds(unlimited[work]),
      milliseconds(plotly),
      ratio(lead),
      verdict(lead >= (exercise === sixty ? 8 : 4)),
    ]);
  }
}
console.log(`${machine()}. Plotly's time is its better one, with the limit or without, while orbiting.\n`);
printTable(['Work', 'Frames a second', '60', 'A frame, unlimited', 'Plotly', 'Ratio', '4×, or 8× for 60'], rows);
