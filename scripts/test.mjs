// npm test [-- unit|e2e|install [ARGS]]
import { asApp, asNode } from './launch.mjs';
import { setUp } from './setup/index.mjs';
import { installed, root, run } from './setup/shell.mjs';
import { hasDisplay, installIfAble, withDisplay } from './setup/system.mjs';

const TWO_SCREENS = ['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils', 'openbox'];
const OTHER_SCRIPTS = ['fonts-noto-core', 'fonts-noto-cjk'];

const [only, ...args] = process.argv.slice(2);
// The unit tests need the build too: they read the student’s pages from it.
const electron = setUp();

const playwright = (...options) =>
  run(...withDisplay(process.execPath, [installed('@playwright/test/cli.js'), 'test', ...options, ...args]), {
    cwd: root,
    env: { ...asApp, ELECTRON_EXEC_PATH: electron },
  });

const suites = {
  // On Electron's own Node, so that the tests meet the runtime and the SQLite that ship.
  unit: () => run(electron, [installed('vitest/vitest.mjs'), 'run', ...args], { cwd: root, env: asNode }),
  e2e() {
    installIfAble([...TWO_SCREENS, ...OTHER_SCRIPTS], 'for the tests of two screens and of other scripts');
    return playwright(...(hasDisplay() ? [] : ['--workers=2']));
  },
  // Takes minutes and a network, so it runs only when asked for.
  install() {
    installIfAble(['libglib2.0-bin', 'desktop-file-utils'], 'for the test of opening a file by double click');
    return playwright('--config=test/install');
  },
};

process.exitCode = only in suites ? await suites[only]() : (await suites.unit()) || (await suites.e2e());
