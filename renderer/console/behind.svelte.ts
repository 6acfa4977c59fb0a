import { untrack } from 'svelte';

/** A value as it was a frame ago, for a costly figure that typing must not wait for. Call this while a component starts. */
export function aFrameBehind<Value>(latest: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(latest));
  let frame = 0;
  function catchUp() {
    frame = 0;
    current = latest();
  }
  $effect(() => {
    if (latest() !== untrack(() => current))
      frame ||= requestAnimationFrame(() => (frame = requestAnimationFrame(catchUp)));
  });
  $effect(() => () => cancelAnimationFrame(frame));
  return {
    get current() {
      return current;
    },
  };
}
