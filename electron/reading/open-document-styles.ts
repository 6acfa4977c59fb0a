import type { Element } from '@xmldom/xmldom';
import { numeral } from '../../src/features/import/numerals.ts';
import { attributeOf, childAt, childrenOf, lineage } from './xml.ts';

/** The styles of an OpenDocument text: those that its writer named, and those made for direct formatting. */
export class OpenDocumentStyles {
  readonly #styles = new Map<string, Element>();
  /** How headings are numbered. */
  readonly outline: Element | undefined;

  constructor(...sets: (Element | undefined)[]) {
    const all = sets.flatMap((set) => childrenOf(set));
    for (const style of all) this.#styles.set(`${style.localName} ${attributeOf(style, 'name')}`, style);
    this.outline = all.find((style) => style.localName === 'outline-style');
  }

  /** The name of the nearest style that its writer would know, such as "Heading 1". */
  nameOf(element: Element): string {
    const named = this.#of(element).find((style) => (style.parentNode as Element).localName === 'styles');
    return (attributeOf(named, 'name') ?? attributeOf(element, 'style-name') ?? '').replaceAll('_20_', ' ');
  }

  textProperty(element: Element, name: string): string | undefined {
    return this.#of(element)
      .map((style) => attributeOf(childAt(style, 'text-properties'), name))
      .find(Boolean);
  }

  list(name: string | undefined): Element | undefined {
    return this.#styles.get(`list-style ${name}`);
  }

  #of(element: Element): Element[] {
    const named = (name?: string) => this.#styles.get(`style ${name}`);
    return lineage(named(attributeOf(element, 'style-name')), (style) =>
      named(attributeOf(style, 'parent-style-name')),
    );
  }
}

/** Counts the items of lists, whose numbers are not stored. */
export class ListCounter {
  readonly #counts = new Map<Element | undefined, number[]>();

  restart(list: Element | undefined): void {
    this.#counts.delete(list);
  }

  /** The label of the next item, such as "Doc 2 —". `depth` counts from 1. */
  next(list: Element | undefined, depth: number, start?: string): string {
    const level = childrenOf(list).find((one) => attributeOf(one, 'level') === `${depth}`);
    const form = attributeOf(level, 'num-format');
    if (!form) return '';
    const counts = (this.#counts.get(list) ?? []).slice(0, depth + 1);
    counts[depth] = Number(start ?? (counts[depth] ?? Number(attributeOf(level, 'start-value') ?? 1) - 1) + 1);
    this.#counts.set(list, counts);
    return `${attributeOf(level, 'num-prefix') ?? ''}${numeral(counts[depth], form)}${attributeOf(level, 'num-suffix') ?? ''}`;
  }
}
