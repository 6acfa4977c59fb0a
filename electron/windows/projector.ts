import { type BrowserWindow, type Display, powerSaveBlocker, screen } from 'electron';
import { isDeepStrictEqual } from 'node:util';
import type { ProjectorView } from '../../src/protocol/views.ts';
import { logError } from '../log.ts';
import { projectorView } from '../views.ts';
import type { Workspace } from '../workspace.ts';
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

/** Keeps the projector's window open while there is something to project, and on the right display. */
export class Projector {
  readonly #workspace: Workspace;
  readonly #console: BrowserWindow;
  readonly #opened: (page: Page<ProjectorView>) => void;
  #page?: Page<ProjectorView>;
  #awake?: number;
  #moving = Promise.resolve();

  constructor(workspace: Workspace, console: BrowserWindow, opened: (page: Page<ProjectorView>) => void) {
    this.#workspace = workspace;
    this.#console = console;
    this.#opened = opened;
    workspace.onChange(() => this.#follow());
    screen.on('display-added', () => this.arrange());
    screen.on('display-removed', () => this.arrange());
    screen.on('display-metrics-changed', (_event, _display, changed) => changed.includes('bounds') && this.arrange());
    this.#list();
  }

  choose(key: string): void {
    this.#workspace.settings.set('display', key);
    this.arrange();
  }

  swap(): void {
    const other = this.#workspace.around.displays.find((display) => !display.projector);
    if (other) this.choose(other.key);
  }

  toggleFullScreen(): void {
    const window = this.#page?.window;
    window?.setFullScreen(!window.isFullScreen());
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
    const chosen = displays.get(this.#workspace.settings.get('display') ?? '');
    const free = all.filter((display) => !holds(display, this.#console));
    const external = all.some((display) => display.internal) ? all.filter((display) => !display.internal) : [];
    return chosen ?? free.find((display) => external.includes(display)) ?? external[0] ?? free[0] ?? all[0]!;
  }

  #list(): void {
    if (this.#console.isDestroyed()) return;
    const target = this.#target();
    const displays = [...displaysByKey()].map(([key, { label, size, bounds }], at) => ({
      key,
      name: `${label || `Display ${at + 1}`} (${size.width} × ${size.height})`,
      projector: isDeepStrictEqual(bounds, target.bounds),
    }));
    this.#workspace.show({ displays });
  }

  async #move(): Promise<void> {
    if (this.#console.isDestroyed()) return;
    const displays = screen.getAllDisplays();
    const target = this.#target();
    const elsewhere = displays.find((display) => !isDeepStrictEqual(display.bounds, target.bounds));
    const window = this.#page?.window;

    // The console holds the answers, so it never stays on the audience's display when there is another.
    if ((window && elsewhere && holds(target, this.#console)) || !isReachable(this.#console.getBounds())) {
      await setFullScreen(this.#console, false);
      this.#console.unmaximize();
      this.#console.setBounds(centredOn(elsewhere ?? target, this.#console.getBounds()));
    }
    if (!window || window.isDestroyed()) return;

    // One display may be a mirrored projector, so presenting covers the console.
    const full = elsewhere !== undefined || this.#workspace.desk.passing.presenting;
    if (full && window.isFullScreen() && isDeepStrictEqual(window.getBounds(), target.bounds)) return;
    await setFullScreen(window, false);
    if (window.isDestroyed()) return;
    window.setBounds(full ? target.bounds : lastPlace(this.#workspace.settings, 'projectorPlace', WINDOWED));
    if (elsewhere) window.showInactive();
    else window.show();
    await setFullScreen(window, full);
  }

  #follow(): void {
    const { presenting, showing } = this.#workspace.desk.passing;
    const started = presenting && this.#awake === undefined;
    if (started) this.#awake = powerSaveBlocker.start('prevent-display-sleep');
    if (!presenting && this.#awake !== undefined) {
      powerSaveBlocker.stop(this.#awake);
      this.#awake = undefined;
    }

    const wanted = presenting || showing !== 'script';
    if (wanted && !this.#page) this.#open();
    else if (!wanted && this.#page) this.#close();
    else if (started) this.arrange();
    this.#page?.publish();
  }

  #open(): void {
    const workspace = this.#workspace;
    const page = new Page('projector', () => projectorView(workspace), {
      ...centredOn(this.#target(), WINDOWED),
      title: 'Vector Floor projector',
      show: false,
      backgroundColor: '#faf8f3',
      // It is in plain sight even when another window has the focus.
      webPreferences: { backgroundThrottling: false },
    });
    this.#page = page;
    page.window.removeMenu();
    page.window.on('close', (event) => {
      event.preventDefault();
      workspace.apply({ type: 'end' });
    });
    this.#opened(page);
    workspace.show({ projectorOpen: true });
    this.arrange();
  }

  #close(): void {
    const { window } = this.#page!;
    this.#page = undefined;
    if (window.getBounds().width < this.#target().bounds.width)
      rememberPlace(this.#workspace.settings, 'projectorPlace', window);
    window.destroy();
    this.#workspace.show({ projectorOpen: false });
    if (!this.#console.isDestroyed()) this.#console.focus();
  }
}
