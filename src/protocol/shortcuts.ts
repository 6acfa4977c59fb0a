import type { Command } from './commands.ts';
import type { Screen } from './shell.ts';

export interface Shortcut {
  label: string;
  /** In Electron's spelling, with the first as the one that menus show. */
  keys: string[];
  command: Command;
}

/** The keys that presentation clickers send. They rest while a field is being typed in. */
export const CLICKER: Shortcut[] = [
  { label: 'Next step', keys: ['PageDown', 'Right', 'Space'], command: { type: 'next' } },
  { label: 'Previous step', keys: ['PageUp', 'Left'], command: { type: 'back' } },
  { label: 'Blank the screen', keys: ['B', '.'], command: { type: 'blank' } },
  { label: 'End', keys: ['Esc'], command: { type: 'end' } },
];

export const SECTIONS: { label: string; screens: [Screen, ...Screen[]] }[] = [
  { label: 'Exercise', screens: ['texts', 'queries', 'edit', 'library'] },
  { label: 'Room', screens: ['room'] },
  { label: 'Class', screens: ['class'] },
  { label: 'Print', screens: ['print'] },
  { label: 'Teach', screens: ['teach'] },
  { label: 'Corpus', screens: ['corpus'] },
  { label: 'Sessions', screens: ['sessions'] },
];

export const SHORTCUTS = {
  newSession: { label: 'New session', keys: ['CmdOrCtrl+N'], command: { type: 'new-session' } },
  open: { label: 'Open…', keys: ['CmdOrCtrl+O'], command: { type: 'choose-files', purpose: 'texts' } },
  exportPack: { label: 'Export the pack…', keys: ['CmdOrCtrl+P'], command: { type: 'export-pack' } },
  undo: { label: 'Undo', keys: ['CmdOrCtrl+Z'], command: { type: 'undo' } },
  redo: { label: 'Redo', keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'], command: { type: 'redo' } },
  present: { label: 'Present', keys: ['F5', 'Shift+F5'], command: { type: 'present' } },
  fullScreen: { label: 'Projector full screen', keys: ['F11'], command: { type: 'toggle-full-screen' } },
  zoomIn: { label: 'Zoom in', keys: ['CmdOrCtrl+=', 'CmdOrCtrl+Plus'], command: { type: 'zoom', way: 'in' } },
  zoomOut: { label: 'Zoom out', keys: ['CmdOrCtrl+-'], command: { type: 'zoom', way: 'out' } },
  zoomReset: { label: 'Actual size', keys: ['CmdOrCtrl+0'], command: { type: 'zoom', way: 'reset' } },
  shortcuts: {
    label: 'Keyboard shortcuts',
    keys: ['CmdOrCtrl+/', 'F1'],
    command: { type: 'open-sheet', sheet: 'shortcuts' },
  },
} satisfies Record<string, Shortcut>;

export const SECTION_SHORTCUTS: Shortcut[] = SECTIONS.map(({ label, screens: [screen] }, at) => ({
  label,
  keys: [`CmdOrCtrl+${at + 1}`],
  command: { type: 'open-screen', screen },
}));

export interface Stroke {
  key: string;
  command: boolean;
  shift: boolean;
  alt: boolean;
}

const SPELLINGS: Record<string, string> = {
  ' ': 'Space',
  ArrowRight: 'Right',
  ArrowLeft: 'Left',
  Escape: 'Esc',
  '+': 'Plus',
};

export function shortcutFor(
  shortcuts: readonly Shortcut[],
  { key, command, shift, alt }: Stroke,
): Shortcut | undefined {
  // Some keyboards need Shift for a digit or a full stop, so it counts only with letters and named keys.
  const shifted = shift && /^(\p{L}| )/u.test(key);
  const name = SPELLINGS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const pressed = [command && 'CmdOrCtrl', alt && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+');
  return shortcuts.find((shortcut) => shortcut.keys.includes(pressed));
}
