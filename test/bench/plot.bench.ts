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

const rows = [];
for (const exercise of [FLOOR, sixty]) {
  const home = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));
  const app = await launch(home);
  await app.send({ type: 'use-exercise', exercise, source: null });
  await app.send({ type: 'project', showing: 'floor' });
  // Presenting would put the script back, so the window is made full screen by hand.
  await app.go('Class');
  const projector = await app.projector();
  await projector.waitForTimeout(1000);
  await (
    await app.electron.browserWindow(projector)
  ).evaluate((window) => window.setBounds({ x: 0, y: 0, width: 1920, height: 1080 }));
  await projector.waitForTimeout(1500);
  const figure = projector.locator('.plot');
  const { width, height } = await figure.boundingBox();
  const normalising = await normalisingFrame(app, projector);
  const orbiting = await orbitFrame(projector, figure);
  await app.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });

  const points = lessonIn(undefined, exercise).stages[0].space.items.flatMap((item) => item.vector);
  const plotly = await plotlyOrbit({ points, labels: exercise.documents.length, size: { width, height } });
  for (const [work, frame] of Object.entries({ orbiting, normalising })) {
    const perSecond = Math.round(1000 / frame);
    const beside =
      work === 'orbiting'
        ? [milliseconds(plotly.frame), ratio(plotly.frame / frame), verdict(plotly.frame >= 4 * frame)]
        : [];
    rows.push([
      `${exercise.documents.length} points, ${work}`,
      milliseconds(frame),
      String(perSecond),
      verdict(perSecond >= 59),
      ...beside,
    ]);
  }
}
console.log(`${machine()}. The screen refreshes 60 times a second, so no frame can take under 16.7 ms.\n`);
printTable(['Work', 'A frame', 'A second', '60 a second', 'Plotly', 'Ratio', '4× Plotly'], rows);
