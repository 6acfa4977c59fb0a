import { grown } from './lexicon.ts';

/** Numbers pairs of numbers, from 0. A corpus has hundreds of thousands, which a Map keeps in several times the room. */
export class Pairs {
  size = 0;
  #members: Int32Array = new Int32Array(1 << 10);
  /** A pair's number plus one, or 0 if the slot is free. */
  #slots = new Int32Array(1 << 10);

  /** −1 if the pair was never added. */
  find(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second)]! - 1;
  }

  add(first: number, second: number): number {
    const slot = this.#slotOf(first, second);
    if (this.#slots[slot] !== 0) return this.#slots[slot]! - 1;
    this.#members[2 * this.size] = first;
    this.#members[2 * this.size + 1] = second;
    this.#slots[slot] = ++this.size;
    if (2 * this.size === this.#slots.length) this.#widen();
    return this.size - 1;
  }

  membersOf(pair: number): number[] {
    return [this.#members[2 * pair]!, this.#members[2 * pair + 1]!];
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = 2 * (slots[slot]! - 1);
      if (at < 0 || (this.#members[at] === first && this.#members[at + 1] === second)) return slot;
    }
  }

  #widen(): void {
    const members = (this.#members = grown(this.#members, 4 * this.size));
    this.#slots = new Int32Array(members.length);
    for (let pair = 0; pair < this.size; pair++) {
      this.#slots[this.#slotOf(members[2 * pair]!, members[2 * pair + 1]!)] = pair + 1;
    }
  }
}
