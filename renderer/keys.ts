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

/** The clicker's key in an event, unless a field or a control reached by keyboard has a use for it. */
export function clicked(event: KeyboardEvent): Shortcut | undefined {
  if (event.defaultPrevented || isTyping(event)) return undefined;
  const control = focusedByKeyboard && event.target instanceof Element ? event.target : undefined;
  if (event.key === ' ' && control?.matches('button, input, select, summary')) return undefined;
  if (event.key.startsWith('Arrow') && control?.matches('input, select')) return undefined;
  return pressed(CLICKER, event);
}
