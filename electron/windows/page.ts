import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { join } from 'node:path';
import type { App } from '../../src/app/app.ts';
import type { Audience } from '../../src/app/audiences.ts';
import { changedParts, patchBetween } from '../../src/base/changes.ts';
import { logEvent } from '../log.ts';
import { ROOT } from '../root.ts';
import { addressOf, type PageName } from './pages.ts';

/** A sandboxed window that draws the view it is handed. */
export class Page<View extends object> {
  readonly window: BrowserWindow;
  #view?: () => View;
  #subscribed = false;
  #sent?: View;
  #views = 0;
  readonly #large?: keyof View;

  /** Of the `large` part of the view, only what has changed within it is sent. */
  constructor(name: PageName, options: BrowserWindowConstructorOptions, large?: keyof View) {
    this.#large = large;
    this.window = new BrowserWindow({
      ...options,
      webPreferences: {
        ...options.webPreferences,
        preload: join(ROOT, 'out', 'preload', 'preload.cjs'),
        sandbox: true,
        // Compiled code is kept from the first launch, and not from the third.
        v8CacheOptions: 'bypassHeatCheck',
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    const contents = this.window.webContents;
    contents.ipc.on('subscribe', () => {
      this.#subscribed = true;
      this.#sent = undefined;
      this.publish();
    });
    contents.on('render-process-gone', (_event, { reason }) => {
      this.#subscribed = false;
      logEvent(`The ${name} page stopped: ${reason}`);
      // A view is whole, so a reload brings back the same step. The pause keeps a page that cannot start from spinning.
      if (name === 'console' || name === 'projector')
        setTimeout(() => this.window.isDestroyed() || contents.reload(), 250);
    });
    this.window.loadURL(addressOf(name)).catch(() => logEvent(`The ${name} page did not finish loading`));
  }

  /** Gives the page its view, and takes the commands of its own frame. */
  attach(view: () => View, take: (message: unknown) => unknown): void {
    const contents = this.window.webContents;
    this.#view = view;
    contents.ipc.handle('command', async (event, message: unknown) => [
      event.senderFrame === contents.mainFrame && (await take(message)),
      this.#views,
    ]);
  }

  serve(app: App, audience: Audience<View>): void {
    this.attach(audience.view, (message) => app.perform(message, audience));
  }

  publish(): void {
    if (!this.#view || !this.#subscribed || this.window.isDestroyed()) return;
    const view = this.#view();
    const sent = this.#sent;
    this.#sent = view;
    const patches = Object.entries(changedParts(sent, view)).map(([key, part]) => [
      key,
      key === this.#large ? patchBetween(sent?.[this.#large], part) : { whole: part },
    ]);
    if (patches.length > 0) this.window.webContents.send('view', patches, ++this.#views);
  }
}
