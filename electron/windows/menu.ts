import { Menu, type MenuItemConstructorOptions as Entry } from 'electron';
import { basename } from 'node:path';
import type { Command } from '../../src/protocol/commands.ts';
import { CLICKER, SECTION_SHORTCUTS, type Shortcut, SHORTCUTS } from '../../src/protocol/shortcuts.ts';
import { consoleView } from '../views.ts';
import type { Workspace } from '../workspace.ts';

const LINE: Entry = { type: 'separator' };

export function keepMenu(workspace: Workspace, perform: (command: Command) => void): void {
  const mac = process.platform === 'darwin';
  const does = (label: string, command: Command): Entry => ({ label, click: () => perform(command) });
  const bound = ({ label, keys, command }: Shortcut): Entry => ({ ...does(label, command), accelerator: keys[0] });
  const about = does('About Vector Floor', { type: 'open-sheet', sheet: 'about' });

  function template(undo: string | null, redo: string | null, recent: string[]): Entry[] {
    const reopen = recent.map((path) =>
      does(basename(path).replaceAll('&', '&&'), { type: 'open-files', purpose: 'texts', paths: [path] }),
    );
    const exportSession: Entry = {
      label: 'Export this session…',
      click: () => perform({ type: 'export-session', id: workspace.id, names: false }),
    };
    return [
      ...(mac
        ? [
            {
              label: 'Vector Floor',
              submenu: [about, LINE, { role: 'hide' }, { role: 'hideOthers' }, LINE, { role: 'quit' }],
            } satisfies Entry,
          ]
        : []),
      {
        label: '&File',
        submenu: [
          bound(SHORTCUTS.newSession),
          bound(SHORTCUTS.open),
          does('Open a folder of texts…', { type: 'choose-files', purpose: 'texts', folder: true }),
          does('Open a class list…', { type: 'choose-files', purpose: 'roster' }),
          { label: 'Open recent', enabled: reopen.length > 0, submenu: reopen },
          LINE,
          bound(SHORTCUTS.exportPack),
          exportSession,
          does('Export this exercise…', { type: 'export-exercise' }),
          ...(mac ? [] : [LINE, { role: 'quit' } satisfies Entry]),
        ],
      },
      {
        label: '&Edit',
        submenu: [
          { ...bound(SHORTCUTS.undo), id: 'undo', label: `Undo ${undo ?? ''}`.trim(), enabled: undo !== null },
          { ...bound(SHORTCUTS.redo), id: 'redo', label: `Redo ${redo ?? ''}`.trim(), enabled: redo !== null },
          LINE,
          { role: 'cut' },
          { role: 'copy' },
          { role: 'paste' },
          { role: 'selectAll' },
        ],
      },
      {
        label: '&View',
        submenu: [
          ...SECTION_SHORTCUTS.map(bound),
          LINE,
          bound(SHORTCUTS.zoomIn),
          bound(SHORTCUTS.zoomOut),
          bound(SHORTCUTS.zoomReset),
        ],
      },
      {
        label: '&Teach',
        submenu: [
          bound(SHORTCUTS.present),
          // As accelerators these keys would be taken from text fields, so the pages listen for them.
          ...CLICKER.map(({ label, command }) => does(label, command)),
          LINE,
          does('Swap displays', { type: 'swap-displays' }),
          bound(SHORTCUTS.fullScreen),
        ],
      },
      ...(mac ? [{ role: 'windowMenu' } satisfies Entry] : []),
      {
        label: '&Help',
        role: 'help',
        submenu: [
          bound(SHORTCUTS.shortcuts),
          does('Show the data folder', { type: 'show-data-folder' }),
          ...(mac ? [] : [about]),
        ],
      },
    ];
  }

  let built = '';
  let pending: NodeJS.Timeout | undefined;
  function update() {
    pending = undefined;
    const { undo, redo } = consoleView(workspace);
    const recent = workspace.settings.get('recent') ?? [];
    const state = JSON.stringify([undo, redo, recent]);
    if (state !== built) Menu.setApplicationMenu(Menu.buildFromTemplate(template(undo, redo, recent)));
    built = state;
  }
  update();
  // After the change has been painted: rebuilding a menu takes longer than a keystroke should.
  workspace.onChange(() => (pending ??= setTimeout(update, 60)));
}
