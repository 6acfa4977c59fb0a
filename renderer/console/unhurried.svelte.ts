import { untrack } from 'svelte';

/** In milliseconds. Work that takes longer than `QUICK` waits for a `PAUSE` in the typing. */
const [QUICK, PAUSE] = [4, 350];

/** A result that may lag behind its source, since nothing is done with it but to show it. */
export function unhurried<Source, Result>(source: () => Source, work: (source: Source) => Result) {
  let current: Result | undefined = $state.raw();
  let cost = 0;
  $effect.pre(() => {
    const given = source();
    function run() {
      const start = performance.now();
      current = work(given);
      // One quick run among slow ones was only luck with what was remembered.
      cost = Math.max(cost / 2, performance.now() - start);
    }
    if (cost < QUICK) return untrack(run);
    const timer = setTimeout(run, PAUSE);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current!;
    },
  };
}
