import { dialog, nativeTheme } from 'electron';
import { join } from 'node:path';
import type { ConsoleView } from '../../src/protocol/views.ts';
import { ROOT } from '../root.ts';
import { consoleView } from '../views.ts';
import type { Workspace } from '../workspace.ts';
import { Page } from './page.ts';
import { lastPlace, rememberPlace } from './places.ts';

const ICON = join(ROOT, 'resources', 'window-icon.png');

export function openConsole(workspace: Workspace): Page<ConsoleView> {
  const { settings, store } = workspace;
  const { maximised, ...bounds } = lastPlace(settings, 'consolePlace', { width: 1366, height: 800 });
  const page = new Page('console', () => consoleView(workspace), {
    ...bounds,
    minWidth: 800,
    minHeight: 560,
    title: 'Vector Floor',
    ...(process.platform === 'linux' && { icon: ICON }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a1f' : '#faf8f3',
    webPreferences: { zoomFactor: settings.get('zoom') ?? 1 },
  });
  const { window } = page;
  if (maximised) window.maximize();
  workspace.onChange(() => page.publish());

  window.on('close', (event) => {
    rememberPlace(settings, 'consolePlace', window);
    store.retry();
    if (!store.unsaved || !workspace.atRisk) return;
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Your latest changes are not saved.',
      detail: `${store.unsaved} To keep a session, go back and export it to another disk.`,
      buttons: ['Go back', 'Quit and lose them'],
      cancelId: 0,
    });
    if (choice === 0) event.preventDefault();
  });
  return page;
}
