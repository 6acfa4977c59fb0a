// From starting the process to a painted, usable console, beside a blank Electron window.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SqliteStorage } from '../../electron/store/storage.ts';
import { Store } from '../../electron/store/store.ts';
import { edited, namesOf, sessionWith } from '../samples.ts';
import { machine, milliseconds, output, percentile, printTable, ratio, verdict } from './measure.ts';

const ROUNDS = 21;
const folder = mkdtempSync(join(tmpdir(), 'vector-floor-bench-'));

function homeWith(count) {
  const home = join(folder, String(count));
  const store = new Store(home);
  const session = edited(sessionWith(), { type: 'set-class', names: namesOf(120) });
  const storage = new SqliteStorage(store);
  for (let at = 0; at < count; at++) storage.sessions.set(`session-${at}`, { ...session, name: `Session ${at}` });
  storage.settings.set('session', 'session-0');
  storage.commit();
  store.close();
  return home;
}

function launch(kind, home, stay = 0) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const args = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    join(import.meta.dirname, 'launch', 'timed.cjs'),
  ];
  const started = Date.now();
  return (
    Number(
      output(process.env.ELECTRON_EXEC_PATH, args, {
        env: { ...env, LAUNCH: kind, VECTOR_FLOOR_HOME: home, STAY: String(stay) },
        timeout: 60_000,
      }),
    ) - started
  );
}

const cases = [
  ['A blank Electron window', 'blank', join(folder, 'blank')],
  ['Vector Floor, one session', 'app', homeWith(1)],
  ['Vector Floor, 1,000 sessions', 'app', homeWith(1000)],
];
for (const [, kind, home] of cases) launch(kind, home, 2000);
const rounds = Array.from({ length: ROUNDS }, () => cases.map(([, kind, home]) => launch(kind, home)));
const medians = cases.map((_, at) =>
  percentile(
    rounds.map((round) => round[at]),
    50,
  ),
);
console.log(`${machine()}. Median of ${ROUNDS} alternating launches.\n`);
printTable(
  ['Launch', 'Time', 'Against blank', 'At most 1.35×'],
  cases.map(([name], at) => [
    name,
    milliseconds(medians[at]),
    ratio(medians[at] / medians[0]),
    at ? verdict(medians[at] <= 1.35 * medians[0]) : '',
  ]),
);
rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
