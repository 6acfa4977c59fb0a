import { type BrowserWindow, type Display, powerSaveBlocker, screen } from 'electron';
import { isDeepStrictEqual } from 'node:util';
import type { App } from '../../src/app/app.ts';
import type { ProjectorView } from '../../src/app/audiences.ts';
import type { Windows } from '../../src/app/ports.ts';
import type { Settings } from '../../src/app/settings.ts';
import { shortcutFor, SHORTCUTS } from '../../src/app/shortcuts.ts';
import { logError } from '../log.ts';
import { Page } from './page.ts';
import { centredOn, isReachable, lastPlace, rememberPlace, setFullScreen } from './places.ts';

const WINDOWED = { width: 1024, height: 640 };

/** Two displays can share an id, so the key also counts among those that do. */
function displaysByKey(): Map<string, Display> {
  const all = screen.getAllDisplays();
  return new Map(
    all.map((display, at) => [
      `${display.id}-${all.slice(0, at).filter(({ id }) => id === display.id).length}`,
      display,
    ]),
  );
}

const holds = (display: Display, window: BrowserWindow) =>
  isDeepStrictEqual(screen.getDisplayMatching(window.getBounds()).bounds, display.bounds);

/** Keeps the projector's window open while there is something to project, and both windows on the right displays. */
export class Screens implements Windows {
  readonly #settings: Settings;
  readonly #console: BrowserWindow;
  #app?: App;
  #displays: ReturnType<Windows['displays']> = [];
  #page?: Page<ProjectorView>;
  #awake?: number;
  #windowed = false;
  #moving = Promise.resolve();

  constructor(settings: Settings, console: BrowserWindow) {
    this.#settings = settings;
    this.#console = console;
    this.#list();
  }

  serve(app: App): void {
    this.#app = app;
    app.onPublish(() => this.#follow(app));
    const changed = () => {
      this.arrange();
      app.publish();
    };
    screen.on('display-added', changed);
    screen.on('display-removed', changed);
    screen.on('display-metrics-changed', (_event, _display, metrics) => metrics.includes('bounds') && changed());
  }

  displays() {
    return this.#displays;
  }

  raise(name: 'console' | 'projector'): void {
    const window = name === 'console' ? this.#console : this.#page?.window;
    if (window?.isMinimized()) window.restore();
    window?.focus();
  }

  toggleFullScreen(): void {
    const window = this.#page?.window;
    window?.setFullScreen(!window.isFullScreen());
  }

  zoom(factor: number): void {
    this.#console.webContents.setZoomFactor(factor);
  }

  /** One move at a time: display events come in bursts, and full screen is asynchronous. */
  arrange(): void {
    this.#list();
    this.#moving = this.#moving
      .then(() => this.#move())
      .catch((error: unknown) => logError('Placing the windows failed', error));
  }

  #target(): Display {
    const displays = displaysByKey();
    const all = [...displays.values()];
    if (this.#console.isDestroyed()) return all[0]!;
    const chosen = displays.get(this.#settings.get('display') ?? '');
    const free = all.filter((display) => !holds(display, this.#console));
    const external = all.some((display) => display.internal) ? all.filter((display) => !display.internal) : [];
    return chosen ?? free.find((display) => external.includes(display)) ?? external[0] ?? free[0] ?? all[0]!;
  }

  #list(): void {
    if (this.#console.isDestroyed()) return;
    const target = this.#target();
    this.#displays = [...displaysByKey()].map(([key, { label, size, bounds }], at) => ({
      key,
      name: `${label || `Display ${at + 1}`} (${size.width} × ${size.height})`,
      projector: isDeepStrictEqual(bounds, target.bounds),
    }));
  }

  async #move(): Promise<void> {
    if (this.#console.isDestroyed()) return;
    const displays = screen.getAllDisplays();
    const target = this.#target();
    const others = this.#windowed ? [] : displays;
    const elsewhere = others.find((display) => !isDeepStrictEqual(display.bounds, target.bounds));
    const window = this.#page?.window;

    // The console holds the answers, so it never stays on the audience's display when there is another.
    if ((window && elsewhere && holds(target, this.#console)) || !isReachable(this.#console.getBounds())) {
      await setFullScreen(this.#console, false);
      this.#console.unmaximize();
      this.#console.setBounds(centredOn(elsewhere ?? target, this.#console.getBounds()));
    }
    if (!window || window.isDestroyed()) return;

    // One display may be a mirrored projector, so presenting covers the console.
    const full = elsewhere !== undefined || (this.#app!.open.presentation.presenting && !this.#windowed);
    if (full && window.isFullScreen() && isDeepStrictEqual(window.getBounds(), target.bounds)) return;
    await setFullScreen(window, false);
    if (window.isDestroyed()) return;
    window.setBounds(full ? target.bounds : lastPlace(this.#settings, 'projectorPlace', WINDOWED));
    if (elsewhere) window.showInactive();
    else window.show();
    await setFullScreen(window, full);
  }

  #follow(app: App): void {
    const { presenting, showing } = app.open.presentation;
    const started = presenting && this.#awake === undefined;
    if (started) this.#awake = powerSaveBlocker.start('prevent-display-sleep');
    if (!presenting && this.#awake !== undefined) {
      powerSaveBlocker.stop(this.#awake);
      this.#awake = undefined;
    }

    const { windowed } = app.open.session.options;
    const moved = started || windowed !== this.#windowed;
    this.#windowed = windowed;
    const wanted = presenting || showing !== 'script';
    if (wanted && !this.#page) this.#open(app);
    else if (!wanted && this.#page) this.#close();
    else if (moved) this.arrange();
    this.#page?.publish();
  }

  #open(app: App): void {
    const page = (this.#page = new Page<ProjectorView>('projector', {
      ...centredOn(this.#target(), WINDOWED),
      title: 'Vector Floor projector',
      show: false,
      autoHideMenuBar: true,
      backgroundColor: '#faf8f3',
      // It is in plain sight even when another window has the focus.
      webPreferences: { backgroundThrottling: false },
    }));
    page.serve(app, app.audiences.projector);
    page.window.removeMenu();
    page.window.on('close', (event) => {
      event.preventDefault();
      void app.performAndTell({ type: 'end' });
    });
    // Its page may not give these commands, so the keys are read before they reach it.
    page.window.webContents.on('before-input-event', (event, { type, ...stroke }) => {
      const shortcut = shortcutFor(
        [SHORTCUTS.present, SHORTCUTS.curtain, SHORTCUTS.fullScreen],
        stroke,
        process.platform,
      );
      if (type !== 'keyDown' || !shortcut) return;
      event.preventDefault();
      void app.performAndTell(shortcut.command);
    });
    this.arrange();
  }

  #close(): void {
    const { window } = this.#page!;
    this.#page = undefined;
    if (window.getBounds().width < this.#target().bounds.width) rememberPlace(this.#settings, 'projectorPlace', window);
    window.destroy();
    if (!this.#console.isDestroyed()) this.#console.focus();
  }
}
