import { CLICKER, type Shortcut, shortcutFor } from '../src/protocol/shortcuts.ts';

let focusedByKeyboard = false;
// Asked at once, because any later key press makes the browser answer yes.
addEventListener(
  'focusin',
  ({ target }) => (focusedByKeyboard = target instanceof Element && target.matches(':focus-visible')),
);

export function pressed(shortcuts: readonly Shortcut[], event: KeyboardEvent): Shortcut | undefined {
  return shortcutFor(shortcuts, {
    key: event.key,
    command: event.ctrlKey || event.metaKey,
    shift: event.shiftKey,
    alt: event.altKey,
  });
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio])');
}

/** After this many milliseconds with no keystroke, nobody is typing any more: they have picked up the clicker. */
const WALKED_AWAY = 1500;
let lastTyped = 0;
for (const type of ['focusin', 'input']) addEventListener(type, ({ timeStamp }) => (lastTyped = timeStamp), true);

/** A clicker has no Enter key, so its own two keys leave a one-line field that was left in focus. */
function leavesField({ key, target, timeStamp }: KeyboardEvent): boolean {
  if (!key.startsWith('Page') || !(target instanceof HTMLInputElement) || timeStamp - lastTyped < WALKED_AWAY)
    return false;
  target.blur();
  return true;
}

/** The clicker's key in an event, unless a field or a control reached by keyboard has a use for it. */
export function clicked(event: KeyboardEvent): Shortcut | undefined {
  if (event.defaultPrevented || (isTyping(event) && !leavesField(event))) return undefined;
  const control = focusedByKeyboard && event.target instanceof Element ? event.target : undefined;
  if (event.key === ' ' && control?.matches('button, input, select, summary')) return undefined;
  if (event.key.startsWith('Arrow') && control?.matches('input, select')) return undefined;
  return pressed(CLICKER, event);
}
