import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Bridge } from '../src/app/bridge.ts';
import { sharingWith } from '../src/base/changes.ts';

/** The view that a page is handed. Each part is watched by itself, and `ready` resolves once it can be drawn. */
export function watch<View extends object>(
  bridge: Pick<Bridge<object, File>, 'subscribe'>,
  /** A part that much is worked out from, so that what has not changed in it must stay the very same. */
  large?: keyof View,
): { view: Readonly<View>; ready: Promise<unknown> } {
  const parts = new SvelteMap<string | symbol, unknown>();
  const handed = new Promise<void>((resolve) => {
    bridge.subscribe((changed) => {
      for (const [name, part] of Object.entries(changed))
        parts.set(
          name,
          name === large
            ? sharingWith(
                untrack(() => parts.get(name)),
                part,
              )
            : part,
        );
      resolve();
    });
  });
  // Drawing before the typeface is there would lay the page out twice. Without a letter to load, two subsets would be.
  const ready = Promise.all([handed, document.fonts.load('1em "Atkinson Hyperlegible Next Variable"', 'a')]);
  return { view: new Proxy({} as View, { get: (_, name) => parts.get(name) }), ready };
}
