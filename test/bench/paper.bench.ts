// The whole pack for a lecture, through the window and on the command line.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../e2e/app.ts';
import { bestOf, machine, milliseconds, output, printTable, ratio, verdict } from './measure.ts';

const RUNS = 3;
const scratch = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));
const fresh = () => mkdtempSync(join(scratch, 'run-'));
const namesOf = (size: number) =>
  Array.from({ length: size }, (_, at) => `Alexandra Okafor-${at.toString(26).replace(/\d/g, 'z')}`);

/** From the command to the last file, in a new app each time, so that no preview has made anything beforehand. */
async function throughWindow(size: number): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const app = await launch(fresh());
    await app.send({ type: 'set-room', changes: { width: 7, depth: 3 } });
    await app.send({ type: 'set-class', names: namesOf(size) });
    await app.answerDialogs(fresh());
    const start = performance.now();
    await app.send({ type: 'export-pack' });
    times.push(performance.now() - start);
    await app.close();
  }
  return Math.min(...times);
}

/** From starting the process to its exit. */
function onCommandLine(size: number): number {
  const roster = join(fresh(), 'class.csv');
  writeFileSync(roster, ['Name', ...namesOf(size)].join('\n'));
  return bestOf(RUNS, () =>
    output(process.execPath, ['scripts/cli.mjs', 'handouts', '--room', '7x3m', '--roster', roster, '--out', fresh()]),
  );
}

const rows = [];
for (const [way, time] of [
  ['Window', throughWindow],
  ['Command line', onCommandLine],
] as const) {
  const [lecture, tenfold] = [await time(120), await time(1200)];
  rows.push([
    way,
    milliseconds(lecture),
    verdict(lecture < 3000),
    milliseconds(tenfold),
    ratio(tenfold / lecture),
    verdict(tenfold <= 10 * lecture),
  ]);
}
console.log(`Best of ${RUNS}, on ${machine()}\n`);
printTable(['The pack', '120 students', 'Under 3 s', '1,200 students', 'Ratio', 'At most 10×'], rows);
rmSync(scratch, { recursive: true, force: true });
