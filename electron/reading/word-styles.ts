import type { Element } from '@xmldom/xmldom';
import { attributeOf, childAt, childrenOf, lineage } from './xml.ts';

export const valueAt = (element: Element | undefined, ...path: string[]) =>
  attributeOf(childAt(element, ...path), 'val');

/** What a paragraph or a run in Word has, whether it was set directly or comes from a style. */
export class WordStyles {
  readonly #styles: Map<string | undefined, Element>;

  constructor(styles: Element | undefined) {
    this.#styles = new Map(childrenOf(styles, 'style').map((style) => [attributeOf(style, 'styleId'), style]));
    this.#styles.delete(undefined);
  }

  /** Where a paragraph's properties may stand, the nearest first. */
  ofParagraph(paragraph: Element | undefined): (Element | undefined)[] {
    return [paragraph, ...this.#named(valueAt(paragraph, 'pPr', 'pStyle'))];
  }

  isHidden(run: Element | undefined, paragraph: Element | undefined): boolean {
    const holders = [run, ...this.#named(valueAt(run, 'rPr', 'rStyle')), ...this.ofParagraph(paragraph).slice(1)];
    const vanish = holders.map((holder) => childAt(holder, 'rPr', 'vanish')).find(Boolean);
    return vanish !== undefined && !/^(?:0|false|off)$/.test(attributeOf(vanish, 'val') ?? '');
  }

  #named(id: string | undefined): Element[] {
    return lineage(this.#styles.get(id), (style) => this.#styles.get(valueAt(style, 'basedOn')));
  }
}
