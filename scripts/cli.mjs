import { runCommand } from './launch.mjs';
import { setUp } from './setup/index.mjs';

process.exitCode = await runCommand(setUp(), process.argv.slice(2));
