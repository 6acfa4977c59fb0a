import { CLICKER, keyNamesOn, keyOf, type Shortcut, shortcutFor, SHORTCUTS } from '../src/app/shortcuts.ts';
import { isField } from './forms/field.ts';

// Not :focus-visible, which a clicked <select> matches too.
let focusedByKeyboard = false;
addEventListener('pointerdown', () => (focusedByKeyboard = false), true);
addEventListener('keydown', ({ key }) => (focusedByKeyboard ||= key === 'Tab'), true);

export function pressed(shortcuts: readonly Shortcut[], event: KeyboardEvent): Shortcut | undefined {
  const { key, code, ctrlKey: control, metaKey: meta, shiftKey: shift, altKey: alt } = event;
  return shortcutFor(shortcuts, { key, code, control, meta, shift, alt }, navigator.platform);
}

export const keyNames = keyNamesOn.bind(null, navigator.platform);

/** The key to name on a button. */
export const keyFor = (name: keyof typeof SHORTCUTS) => keyNames(SHORTCUTS[name])[0]!;

export const isTyping = ({ target }: Event) => isField(target);

/** After this many milliseconds with no keystroke, nobody is typing any more: they have picked up the clicker. */
const WALKED_AWAY = 1500;
let lastTyped = 0;
for (const type of ['focusin', 'input']) addEventListener(type, ({ timeStamp }) => (lastTyped = timeStamp), true);

export const isIdle = ({ timeStamp }: Event) => timeStamp - lastTyped >= WALKED_AWAY;

/** A letter means nothing in a field for whole numbers. */
const isStrayLetter = (event: KeyboardEvent) =>
  event.target instanceof HTMLInputElement && event.target.inputMode === 'numeric' && /^[A-Z]$/.test(keyOf(event));

/** A clicker has no Enter key, so its keys leave a one-line field that was left in focus, if they mean nothing there. */
function leavesField(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (!(target instanceof HTMLInputElement)) return false;
  if (isStrayLetter(event)) return true;
  const complete = 'complete' in target.dataset;
  const moves = key.startsWith('Page') || (key.startsWith('Arrow') && target.inputMode !== '');
  return moves ? complete || isIdle(event) : complete && isIdle(event);
}

/** The clicker's key in an event, unless a field or a control reached by keyboard has a use for it. */
export function clicked(event: KeyboardEvent): Shortcut | undefined {
  const { target, key } = event;
  const shortcut = event.defaultPrevented ? undefined : pressed(CLICKER, event);
  if (!shortcut || !(target instanceof HTMLElement)) return shortcut;
  if (isTyping(event)) {
    if (key !== 'Escape' && !leavesField(event)) return undefined;
    target.blur();
    return key === 'Escape' ? undefined : shortcut;
  }
  return key === ' ' && focusedByKeyboard && target.matches('button, input, select, summary') ? undefined : shortcut;
}

/** The letter or digit of a key pressed alone, outside any field. */
export function bareKey(event: KeyboardEvent): string | undefined {
  const typing = isTyping(event) && !isStrayLetter(event);
  const bare = !(typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
  return bare && !document.querySelector('dialog[open]') ? keyOf(event) : undefined;
}

/** The second click of a double click would fall on whatever has taken the button's place, and so would a held Enter. */
export function ignoreRepeats(): void {
  function ignore(event: Event) {
    if (!(event.target instanceof Element) || !event.target.closest('button:not([data-repeats])')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', (event) => event.detail > 1 && ignore(event), true);
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && ignore(event), true);
}
