import { type Word, wordsOf } from './words.ts';

/**
 * A text that is searched again and again. Its words are kept as lists of numbers, since an object for each word of
 * sixty long texts makes the garbage collector hold up typing.
 */
export class IndexedText {
  readonly text: string;
  /** Its folded words, each once. */
  readonly types: string[] = [];
  readonly #typeAt: number[];
  readonly #starts: number[];
  readonly #ends: number[];

  constructor(text: string, words: readonly Word[] = wordsOf(text)) {
    const typeOfKey = new Map<string, number>();
    this.text = text;
    this.#starts = words.map(({ start }) => start);
    this.#ends = words.map(({ end }) => end);
    this.#typeAt = words.map(({ key }) => {
      let type = typeOfKey.get(key);
      if (type === undefined) typeOfKey.set(key, (type = this.types.push(key) - 1));
      return type;
    });
  }

  /** In words. */
  get length(): number {
    return this.#typeAt.length;
  }

  word(at: number): Word {
    return { start: this.#starts[at]!, end: this.#ends[at]!, key: this.types[this.#typeAt[at]!]! };
  }

  /** The folded words, or the first so many. */
  keys(most = Infinity): string[] {
    return this.#typeAt.slice(0, most).map((type) => this.types[type]!);
  }

  /** The places of the words whose folded form passes a test, in no order. */
  placesOf(test: (key: string) => boolean): number[] {
    const places: number[] = [];
    for (let type = 0; type < this.types.length; type++) {
      if (!test(this.types[type]!)) continue;
      for (let at = this.#typeAt.indexOf(type); at >= 0; at = this.#typeAt.indexOf(type, at + 1)) places.push(at);
    }
    return places;
  }
}
