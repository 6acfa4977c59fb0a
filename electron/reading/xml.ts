import { DOMParser, type Element, onErrorStopParsing } from '@xmldom/xmldom';
import { strFromU8 } from 'fflate';

/** The root of an archive's part, or nothing if it has no such part. Throws if the part is not XML. */
export function rootOf(part: Uint8Array | undefined): Element | undefined {
  // A warning is no reason to stop: one is given for any text that has a replacement character.
  const parser = new DOMParser({ onError: onErrorStopParsing });
  return (part && parser.parseFromString(strFromU8(part), 'text/xml').documentElement) ?? undefined;
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const children: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!name || (node as Element).localName === name))
      children.push(node as Element);
  }
  return children;
}

/** The first element down a path of names. Prefixes are ignored, since a file may choose its own. */
export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

export function attributeOf(element: Element | undefined, name: string): string | undefined {
  return element && Array.from(element.attributes).find((attribute) => attribute.localName === name)?.value;
}

/** A style and those that it is based on, the nearest first. */
export function lineage(style: Element | undefined, parentOf: (style: Element) => Element | undefined): Element[] {
  const styles: Element[] = [];
  for (let next = style; next && !styles.includes(next); next = parentOf(next)) styles.push(next);
  return styles;
}
