import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const ticking = setInterval(update, 250);
  return () => clearInterval(ticking);
});

/** The time, which ticks only while something on the page reads it. */
export function now(): number {
  subscribe();
  return Date.now();
}
