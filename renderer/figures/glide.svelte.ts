import { easeCubicOut, easeQuadInOut } from 'd3';
import { dequal } from 'dequal/lite';
import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';

const FRAME = 16;

/** A value that travels to each new target. Unlike Svelte's Tween, it keeps up with a target that moves every frame. */
export class Glide<Value> {
  current: Value;
  /** Counts the frames in which it has travelled. */
  moves = $state(0);
  #between: (from: Value, to: Value, share: number) => Value;
  #placeOf: (value: Value) => unknown;
  #target: Value;
  #frame = 0;

  /** `placeOf` is the part of a value that can travel. */
  constructor(
    value: Value,
    between: (from: Value, to: Value, share: number) => Value,
    placeOf: (value: Value) => unknown = (whole) => whole,
  ) {
    this.current = $state.raw(value);
    this.#between = between;
    this.#placeOf = placeOf;
    this.#target = value;
  }

  /** A target in the same place as the last one starts no journey. */
  to(target: Value, milliseconds: number): void {
    const last = this.#target;
    if (dequal(target, last)) return;
    this.#target = target;
    if (dequal(this.#placeOf(target), this.#placeOf(last))) {
      if (!this.#frame) this.current = target;
      return;
    }
    untrack(() => {
      const from = this.current;
      const start = performance.now() - FRAME;
      const duration = prefersReducedMotion.current ? 0 : milliseconds;
      // Something already on the move must not stop to gather speed again.
      const ease = this.#frame || duration < 400 ? easeCubicOut : easeQuadInOut;
      const step = (now: number) => {
        const share = Math.max(FRAME, now - start) / duration;
        this.current = share < 1 ? this.#between(from, this.#target, ease(share)) : this.#target;
        if (duration > 0) this.moves++;
        this.#frame = share < 1 ? requestAnimationFrame(step) : 0;
      };
      this.stop();
      step(start);
    });
  }

  stop(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
  }
}
