import { nativeTheme } from 'electron';
import { join } from 'node:path';
import type { ConsoleView } from '../../src/app/audiences.ts';
import type { Settings } from '../../src/app/settings.ts';
import { ROOT } from '../root.ts';
import { Page } from './page.ts';
import { lastPlace } from './places.ts';

const ICON = join(ROOT, 'resources', 'window-icon.png');

export function openConsole(settings: Settings): Page<ConsoleView> {
  const { maximised, ...bounds } = lastPlace(settings, 'consolePlace', { width: 1366, height: 800 });
  const page = new Page<ConsoleView>(
    'console',
    {
      ...bounds,
      minWidth: 800,
      minHeight: 560,
      title: 'Vector Floor',
      ...(process.platform === 'linux' && { icon: ICON }),
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a1f' : '#faf8f3',
      webPreferences: { zoomFactor: settings.get('zoom') ?? 1 },
    },
    'exercise',
  );
  if (maximised) page.window.maximize();
  return page;
}
