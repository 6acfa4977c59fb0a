import { fold } from '../text/characters.ts';

export function grown(array: Int32Array, size: number): Int32Array {
  const larger = new Int32Array(size);
  larger.set(array);
  return larger;
}

// A slot holds a spelling's hash, its length (0 if the slot is free), where its characters are kept, and its type.
const SLOT = 4;

/** Numbers words by their folded form. A spelling that it has met before costs no substring and no folding. */
export class Lexicon {
  readonly types: string[] = [];
  readonly typeOfKey = new Map<string, number>();
  #slots = new Int32Array(SLOT << 10);
  #spellings = 0;
  #characters: Int32Array = new Int32Array(1 << 12);
  #used = 0;

  typeAt(text: string, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const characters = this.#characters;
    const length = end - start;
    for (let slot = home(hash, slots); ; slot = (slot + SLOT) & (slots.length - 1)) {
      if (slots[slot + 1] === 0) return this.#add(text.slice(start, end), hash, slot);
      if (slots[slot] !== hash || slots[slot + 1] !== length) continue;
      const kept = slots[slot + 2]!;
      let same = 0;
      while (same < length && characters[kept + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return slots[slot + 3]!;
    }
  }

  #add(spelling: string, hash: number, slot: number): number {
    const key = fold(spelling);
    let type = this.typeOfKey.get(key);
    if (type === undefined) this.typeOfKey.set(key, (type = this.types.push(key) - 1));
    const needed = this.#used + spelling.length;
    if (needed > this.#characters.length) this.#characters = grown(this.#characters, 2 * needed);
    fill(this.#slots, slot, hash, spelling.length, this.#used, type);
    for (let at = 0; at < spelling.length; at++) this.#characters[this.#used++] = spelling.charCodeAt(at);
    if (++this.#spellings * SLOT * 2 > this.#slots.length) this.#widen();
    return type;
  }

  #widen(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(old.length * 2));
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = home(old[from]!, slots);
      while (slots[slot + 1] !== 0) slot = (slot + SLOT) & (slots.length - 1);
      fill(slots, slot, old[from]!, old[from + 1]!, old[from + 2]!, old[from + 3]!);
    }
  }
}

function home(hash: number, slots: Int32Array): number {
  return ((hash ^ (hash >>> 15)) << 2) & (slots.length - 1);
}

function fill(slots: Int32Array, slot: number, hash: number, length: number, kept: number, type: number): void {
  slots[slot] = hash;
  slots[slot + 1] = length;
  slots[slot + 2] = kept;
  slots[slot + 3] = type;
}
