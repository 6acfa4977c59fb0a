// Times an action that writes a folder of files.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from '../../src/app/commands.ts';
import { launch } from '../e2e/app.ts';
import { bestOf, output } from './measure.ts';

export const RUNS = 3;
const scratch = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const fresh = () => mkdtempSync(join(scratch, 'run-'));

/** From the command to the last file, in a new app each time, so that no preview has made anything beforehand. */
export async function throughWindow(command: Command, before: Command[] = []): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const app = await launch(fresh());
    for (const each of before) await app.send(each);
    await app.answerDialogs(fresh());
    const start = performance.now();
    await app.send(command);
    times.push(performance.now() - start);
    await app.close();
  }
  return Math.min(...times);
}

/** From starting the process to its exit. */
export function onCommandLine(args: string[], folder = fresh): number {
  return bestOf(RUNS, () => output('node', ['scripts/cli.mjs', ...args, '--out', folder()]));
}
