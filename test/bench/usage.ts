// Reads Linux's own accounts, since a busy app cannot be asked for its figures.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** For each process of a group: its processor time in ms, and its megabytes, with a shared page counted once. */
function processesOf(group: number) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
      if (fields[2] !== group) return [];
      const held = Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
      return { pid, cpu: 10 * (fields[11] + fields[12]), held };
    } catch {
      return [];
    }
  });
}

/** Does some work in the app, and gives its time, the processor time of all its processes, and their peak memory. */
export async function usageOf(app, work) {
  const group = app.electron.process().pid;
  const before = new Map(processesOf(group).map(({ pid, cpu }) => [pid, cpu]));
  const used = new Map();
  let [peak, ms] = [0, 0];
  const start = performance.now();
  const working = work().finally(() => (ms = performance.now() - start));
  do {
    await sleep(150);
    const all = processesOf(group);
    for (const { pid, cpu } of all) used.set(pid, cpu - (before.get(pid) ?? 0));
    peak = Math.max(
      peak,
      all.reduce((sum, { held }) => sum + held, 0),
    );
  } while (!ms);
  await working;
  return { ms, cpu: [...used.values()].reduce((a, b) => a + b), peak };
}
