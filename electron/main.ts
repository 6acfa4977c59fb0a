import { app } from 'electron';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { runInElectron } from './cli/in-electron.ts';
import { settleHome } from './home.ts';
import { launch } from './launch.ts';
import { harden } from './windows/hardening.ts';
import { servePages } from './windows/pages.ts';

const COMMANDS = ['report', 'handouts', 'share', 'help', '--help', '-h', '--version', '-V'];

// Chromium's own switches come first. In a checkout the app's folder follows them.
const given = process.argv.slice(1);
const first = given.findIndex((arg) => !arg.startsWith('-') || (app.isPackaged && COMMANDS.includes(arg)));
const args = first < 0 ? [] : given.slice(app.isPackaged ? first : first + 1);

harden();
servePages();
if (COMMANDS.includes(args[0] ?? '')) runInElectron(args);
else {
  const home = settleHome();
  // Most of the app is loaded after this, so that a launch can reuse what the last one compiled.
  const compiled = join(app.getPath('userData'), 'compiled');
  enableCompileCache(compiled);
  // Readers take it from the environment.
  process.env.NODE_COMPILE_CACHE = compiled;
  launch(home, args);
}
