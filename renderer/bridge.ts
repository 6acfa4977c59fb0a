import { SvelteMap } from 'svelte/reactivity';
import type { Bridge } from '../src/protocol/views.ts';

export const bridge = (window as unknown as { bridge: Bridge<object, File> }).bridge;

/** The view that this window is handed. Each part is watched by itself, and `ready` resolves once all have come. */
export function watch<View extends object>(): { view: Readonly<View>; ready: Promise<void> } {
  const parts = new SvelteMap<string | symbol, unknown>();
  const ready = new Promise<void>((resolve) => {
    bridge.subscribe((changed) => {
      for (const [name, part] of Object.entries(changed)) parts.set(name, part);
      resolve();
    });
  });
  return { view: new Proxy({} as View, { get: (_, name) => parts.get(name) }), ready };
}
