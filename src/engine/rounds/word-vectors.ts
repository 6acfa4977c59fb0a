import { keptWith } from '../../base/memoize.ts';
import { rank } from '../../base/vectors/ranking.ts';
import { unit, type Vector } from '../../base/vectors/vector.ts';

export const DIMENSIONS = 100;
const ROW = 1 + DIMENSIONS;

/**
 * Pretrained vectors, read in place, so that opening them costs nothing. The bytes are the number of words; where each
 * word's letters end; a row for each word; and the letters. Whole numbers are 32-bit little-endian, and the words are in
 * alphabetical order. A row is 1 if the word may be suggested, else 0, and then a signed byte for each coordinate.
 */
export class WordVectors {
  readonly size: number;
  readonly #numbers: DataView;
  readonly #rows: Int8Array;
  readonly #letters: Uint8Array;
  readonly #met = new Map<string, Vector>();

  constructor(bytes: Uint8Array) {
    this.#numbers = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.size = this.#numbers.getUint32(0, true);
    const start = 4 * (1 + this.size);
    this.#rows = new Int8Array(bytes.buffer, bytes.byteOffset + start, this.size * ROW);
    this.#letters = bytes.subarray(start + this.#rows.length);
  }

  /** How many words may be suggested. */
  get common(): number {
    let count = 0;
    for (let index = 0; index < this.size; index++) count += this.#rows[index * ROW]!;
    return count;
  }

  /** The unit vector of a folded word, if it is known. */
  get(key: string): Vector | undefined {
    const met = this.#met.get(key);
    if (met) return met;
    for (let low = 0, high = this.size; low < high;) {
      const middle = (low + high) >>> 1;
      const order = this.#compare(key, middle);
      if (order < 0) high = middle;
      else if (order > 0) low = middle + 1;
      else {
        const vector = unit([...this.#rows.subarray(middle * ROW + 1, (middle + 1) * ROW)])!;
        this.#met.set(key, vector);
        return vector;
      }
    }
    return undefined;
  }

  /** Of the words that may be suggested, those that point most nearly the same way. */
  nearest(vector: Vector, most: number, except: readonly string[]): { word: string; cosine: number }[] {
    const [rows, direction] = [this.#rows, Float64Array.from(unit(vector) ?? [])];
    const cosines = new Float64Array(this.size).fill(NaN);
    for (let index = 0; index < this.size; index++) {
      if (rows[index * ROW] === 0) continue;
      let product = 0;
      let squares = 0;
      for (let axis = 0, at = index * ROW + 1; axis < direction.length; axis++, at++) {
        product += direction[axis]! * rows[at]!;
        squares += rows[at]! * rows[at]!;
      }
      cosines[index] = product / Math.sqrt(squares);
    }
    return rank(cosines, 'highest', most + except.length)
      .map(({ index, score }) => ({
        word: String.fromCharCode(...this.#letters.subarray(this.#start(index), this.#start(index + 1))),
        cosine: score,
      }))
      .filter(({ word }) => !except.includes(word))
      .slice(0, most);
  }

  #start(index: number): number {
    return index === 0 ? 0 : this.#numbers.getUint32(4 * index, true);
  }

  #compare(key: string, index: number): number {
    const start = this.#start(index);
    const size = this.#start(index + 1) - start;
    for (let at = 0; at < Math.min(size, key.length); at++) {
      const gap = key.charCodeAt(at) - this.#letters[start + at]!;
      if (gap !== 0) return gap;
    }
    return key.length - size;
  }
}

export const wordVectorsIn = keptWith((bytes: Uint8Array) => new WordVectors(bytes));
