// npm run bench [-- NAME...] runs test/bench/NAME.bench.ts, or all of them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { asNode } from './launch.mjs';
import { setUp } from './setup/index.mjs';
import { root, run } from './setup/shell.mjs';
import { withDisplay } from './setup/system.mjs';

const electron = setUp();
const folder = join(root, 'test', 'bench');
const all = readdirSync(folder).flatMap((file) => file.match(/^(.+)\.bench\.ts$/)?.[1] ?? []);
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n## ${name}\n`);
  const env = { ...asNode, ELECTRON_EXEC_PATH: electron };
  process.exitCode =
    (await run(...withDisplay(electron, [join(folder, `${name}.bench.ts`)]), { cwd: root, env })) || process.exitCode;
}
