import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../src/app/bridge.ts';
import type { Reply } from '../src/app/command.ts';
import { type Patch, patched } from '../src/base/changes.ts';

const listeners: ((parts: object) => void)[] = [];
let view: Record<string, unknown> | undefined;
let received = 0;
const waiting: (() => void)[] = [];

ipcRenderer.on('view', (_event, patches: [string, Patch][], count: number) => {
  const parts = Object.fromEntries(patches.map(([key, patch]) => [key, patched(view?.[key], patch)]));
  view = { ...view, ...parts };
  received = count;
  for (const resume of waiting.splice(0)) resume();
  for (const listener of listeners) listener(parts);
});
// Asked for at once, so that the view travels while the page's own code is still loading.
ipcRenderer.send('subscribe');
// The first formatter takes a frame's time to make, which is to spare until that code comes.
setTimeout(() => new Intl.NumberFormat('en-GB').format(0));

const bridge: Bridge<object, File> = {
  async send(command, files) {
    const message = files ? { ...command, paths: files.map(webUtils.getPathForFile) } : command;
    const [reply, sent]: [Reply, number] = await ipcRenderer.invoke('command', message);
    // A reply can overtake the views that were sent before it. A field would then take an old echo for news, and lose a letter.
    while (received < sent) await new Promise<void>((resume) => waiting.push(resume));
    return reply;
  },
  subscribe(listener) {
    listeners.push(listener);
    if (view) listener(view);
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);
