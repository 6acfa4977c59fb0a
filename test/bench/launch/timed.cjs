// Starts either the app or a blank window, prints the time once its first screen is painted, and exits.
/* eslint-disable @typescript-eslint/no-require-imports -- An ES entry would add its loader's time to both sides. */
const { app, BrowserWindow, ipcMain } = require('electron');

const blank = process.env.LAUNCH === 'blank';

app.once('session-created', (session) =>
  session.registerPreloadScript({ type: 'frame', filePath: require.resolve('./watch.cjs') }),
);
ipcMain.once('painted', (_event, time) => {
  console.log(time);
  // The first launch stays until it has kept its compiled code, as it would for a user.
  setTimeout(() => app.exit(), Number(process.env.STAY ?? 0));
});

if (blank) {
  app.setPath('userData', process.env.VECTOR_FLOOR_HOME);
  app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 800 }).loadURL('data:text/html,<p>Blank'));
} else require('../../../out/main/main.cjs');
