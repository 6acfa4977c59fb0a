// Starts either the app or a blank window, prints the time once its first screen is painted, and exits.
/* eslint-disable @typescript-eslint/no-require-imports -- An ES entry would add its loader's time to both sides. */
const { app, BrowserWindow } = require('electron');

const blank = process.env.LAUNCH === 'blank';
const usable = blank ? 'p' : 'article mark, .plot .pin';

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    const painted = await contents.executeJavaScript(`new Promise((resolve) => {
      const all = ${JSON.stringify(usable)}.split(', ');
      const look = () => all.every((each) => document.querySelector(each)) ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    })`);
    console.log(painted);
    app.exit();
  });
});

if (blank) {
  app.setPath('userData', process.env.VECTOR_FLOOR_HOME);
  app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 800 }).loadURL('data:text/html,<p>Blank'));
} else require('../../../out/main/main.cjs');
