import { type BrowserWindow, nativeTheme } from 'electron';
import { join } from 'node:path';
import type { ConsoleView } from '../../src/app/audiences.ts';
import type { Settings } from '../../src/app/settings.ts';
import { ROOT } from '../root.ts';
import { Page } from './page.ts';
import { lastPlace } from './places.ts';

const ICON = join(ROOT, 'resources', 'window-icon.png');

const USUAL_SIZE = { width: 1366, height: 800 };

/** It needs nothing that is stored, so it can be made before the database is open. */
export function hiddenConsole(): Page<ConsoleView> {
  const options = {
    ...USUAL_SIZE,
    show: false,
    minWidth: 800,
    minHeight: 560,
    title: 'Vector Floor',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a1f' : '#faf8f3',
  };
  return new Page<ConsoleView>('console', options, 'exercise');
}

export function showConsole(window: BrowserWindow, settings: Settings): void {
  const { maximised, ...bounds } = lastPlace(settings, 'consolePlace', USUAL_SIZE);
  window.setBounds(bounds);
  if (maximised) window.maximize();
  window.show();
  // Zoom belongs to the page's host, which a slow page has yet to reach.
  const zoom = () => window.webContents.setZoomFactor(settings.get('zoom') ?? 1);
  zoom();
  window.webContents.on('did-navigate', zoom);
  if (process.platform === 'linux') window.webContents.once('did-finish-load', () => window.setIcon(ICON));
}
