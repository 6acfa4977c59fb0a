import { app } from 'electron';
import { startApp } from './app.ts';
import { runInElectron } from './cli/in-electron.ts';
import { harden } from './windows/hardening.ts';

const COMMANDS = ['report', 'handouts', 'help', '--help', '-h', '--version', '-V'];

// Chromium's own switches come first. In a checkout the app's folder follows them.
const given = process.argv.slice(1);
const first = given.findIndex((arg) => !arg.startsWith('-') || (app.isPackaged && COMMANDS.includes(arg)));
const args = first < 0 ? [] : given.slice(app.isPackaged ? first : first + 1);

harden();
if (COMMANDS.includes(args[0] ?? '')) runInElectron(args);
else startApp(args);
