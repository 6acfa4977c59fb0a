import { easeCubicOut, easeQuadInOut } from 'd3';
import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';

const FRAME = 16;

/** A value that travels to each new target. Unlike Svelte's Tween, it keeps up with a target that moves every frame. */
export class Glide<Value> {
  current: Value;
  #between: (from: Value, to: Value, share: number) => Value;
  #target: string;
  #frame = 0;

  constructor(value: Value, between: (from: Value, to: Value, share: number) => Value) {
    this.current = $state.raw(value);
    this.#between = between;
    this.#target = JSON.stringify(value);
  }

  /** A target equal to the last one changes nothing. */
  to(target: Value, milliseconds: number): void {
    const text = JSON.stringify(target);
    if (text === this.#target) return;
    this.#target = text;
    untrack(() => {
      const from = this.current;
      const start = performance.now() - FRAME;
      const duration = prefersReducedMotion.current ? 0 : milliseconds;
      // Something already on the move must not stop to gather speed again.
      const ease = this.#frame || duration < 400 ? easeCubicOut : easeQuadInOut;
      const step = (now: number) => {
        const share = Math.max(FRAME, now - start) / duration;
        this.current = share < 1 ? this.#between(from, target, ease(share)) : target;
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
