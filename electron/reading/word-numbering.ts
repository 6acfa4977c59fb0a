import type { Element } from '@xmldom/xmldom';
import { numeral } from '../../src/features/import/numerals.ts';
import { valueAt } from './word-styles.ts';
import { attributeOf, childAt, childrenOf } from './xml.ts';

const FORMS: Record<string, string> = { upperLetter: 'A', lowerLetter: 'a', upperRoman: 'I', lowerRoman: 'i' };

const withId = (elements: Element[], name: string, id: string | undefined) =>
  elements.find((element) => attributeOf(element, name) === id);

/** Word stores no automatic number, so they are counted here, as its paragraphs go by. */
export class WordNumbering {
  readonly #lists: Element[];
  readonly #patterns: Element[];
  /** Lists made from one pattern count on from each other, unless one is told to start again. */
  readonly #counts = new Map<Element | undefined, number[]>();
  readonly #begun = new Set<string>();

  constructor(numbering: Element | undefined) {
    this.#lists = childrenOf(numbering, 'num');
    this.#patterns = childrenOf(numbering, 'abstractNum');
  }

  /** The next paragraph's label, such as "Doc 2 —", given the paragraph and its styles. */
  next(holders: readonly (Element | undefined)[]): string {
    const set = (...path: string[]) => holders.map((holder) => valueAt(holder, 'pPr', ...path)).find(Boolean);
    const id = set('numPr', 'numId');
    const list = id === undefined ? undefined : withId(this.#lists, 'numId', id);
    if (!list) return '';
    const pattern = this.#patternOf(list);
    const override = (depth: number) => withId(childrenOf(list, 'lvlOverride'), 'ilvl', `${depth}`);
    const levelAt = (depth: number) =>
      childAt(override(depth), 'lvl') ?? withId(childrenOf(pattern, 'lvl'), 'ilvl', `${depth}`);
    const startOf = (depth: number) => Number(valueAt(levelAt(depth), 'start') ?? 1);

    const depth = Math.min(8, Number(set('numPr', 'ilvl')) || 0);
    const counts = (this.#counts.get(pattern) ?? []).slice(0, depth + 1);
    const restart = this.#begun.has(`${id} ${depth}`) ? undefined : valueAt(override(depth), 'startOverride');
    counts[depth] = restart === undefined ? (counts[depth] ?? startOf(depth) - 1) + 1 : Number(restart);
    this.#begun.add(`${id} ${depth}`);
    this.#counts.set(pattern, counts);

    if (valueAt(levelAt(depth), 'numFmt') === 'bullet') return '';
    return (valueAt(levelAt(depth), 'lvlText') ?? '').replace(/%([1-9])/g, (_, place: string) => {
      const at = Number(place) - 1;
      return numeral(counts[at] ?? startOf(at), FORMS[valueAt(levelAt(at), 'numFmt') ?? '']);
    });
  }

  /** A pattern may only point to a list style, whose own pattern has the levels. */
  #patternOf(list: Element): Element | undefined {
    const pattern = withId(this.#patterns, 'abstractNumId', valueAt(list, 'abstractNumId'));
    const link = valueAt(pattern, 'numStyleLink');
    return link ? this.#patterns.find((other) => valueAt(other, 'styleLink') === link) : pattern;
  }
}
