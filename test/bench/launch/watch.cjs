// Runs in the page before its own code, and tells when the frame with the whole first screen has been drawn.
/* eslint-disable @typescript-eslint/no-require-imports -- A sandboxed preload is CommonJS. */
const { ipcRenderer } = require('electron');

const usable = location.protocol === 'data:' ? ['p'] : ['article mark', '.plot .pin'];
const observer = new MutationObserver(() => {
  if (!usable.every((each) => document.querySelector(each))) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => ipcRenderer.send('painted', Date.now())));
});
observer.observe(document, { childList: true, subtree: true });
