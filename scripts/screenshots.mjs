import { join } from 'node:path';
import { asNode } from './launch.mjs';
import { setUp } from './setup/index.mjs';
import { root, run } from './setup/shell.mjs';
import { withDisplay } from './setup/system.mjs';

const electron = setUp();
const env = { ...asNode, ELECTRON_EXEC_PATH: electron };
process.exitCode = await run(...withDisplay(electron, [join(root, 'test', 'e2e', 'screenshots.ts')]), {
  cwd: root,
  env,
});
