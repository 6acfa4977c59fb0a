import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../src/protocol/views.ts';

const bridge: Bridge<object, File> = {
  send: (command, files) =>
    ipcRenderer.invoke('command', files ? { ...command, paths: files.map(webUtils.getPathForFile) } : command),
  subscribe(listener) {
    ipcRenderer.on('view', (_event, parts: object) => listener(parts));
    ipcRenderer.send('subscribe');
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);
