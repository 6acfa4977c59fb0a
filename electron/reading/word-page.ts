// Mammoth keeps hidden text, drops some that can be seen, and numbers nothing. So it is given what is on the page.
import { type Element, type Node, XMLSerializer } from '@xmldom/xmldom';
import { strToU8 } from 'fflate';
import { wordedLabel } from '../../src/features/import/numerals.ts';
import { WordNumbering } from './word-numbering.ts';
import { WordStyles } from './word-styles.ts';
import { childAt, childrenOf, rootOf } from './xml.ts';

/** Elements whose content is ordinary text. */
const WRAPPERS = new Set(['fldSimple', 'dir', 'bdo', 'hyperlink', 'ruby', 'rubyBase']);
/** Text that was moved away, the reading aids above ruby, the second copy of a text box, pictures and notes. */
const UNSEEN = /^(?:moveFrom|rt|rubyPr|Choice|drawing|imagedata|(?:footnote|endnote|comment)Reference)$/;
const RENAMED: Record<string, string> = { cr: 'br', ptab: 'tab' };

/** Rewrites the main part of a Word file, and says whether it had hidden text. */
export function asOnPage(main: Uint8Array, stylesPart?: Uint8Array, numberingPart?: Uint8Array) {
  const root = rootOf(main)!;
  const styles = new WordStyles(rootOf(stylesPart));
  const numbering = new WordNumbering(rootOf(numberingPart));
  const create = (name: string) =>
    root.ownerDocument!.createElementNS(root.namespaceURI, root.tagName.replace(/\w+$/, name));
  let hadHidden = false;

  /** A copy is made, since each removal from a long list of children would renumber them all. */
  function copyInto(parent: Node, element: Element, paragraph?: Element): void {
    const name = element.localName!;
    if (UNSEEN.test(name)) return;
    if (name === 'r' && styles.isHidden(element, paragraph)) {
      hadHidden ||= childAt(element, 't') !== undefined;
      return;
    }
    if (name === 't' || name === 'instrText') return void parent.appendChild(element.cloneNode(true));
    const renamed = RENAMED[name];
    const copy: Node = WRAPPERS.has(name)
      ? parent
      : parent.appendChild(renamed ? create(renamed) : element.cloneNode(false));
    // A paragraph's number is hidden with its mark, whose look is among the paragraph's properties.
    const isNumbered = name === 'p' && !styles.isHidden(childAt(element, 'pPr'), element);
    const label = isNumbered ? wordedLabel(numbering.next(styles.ofParagraph(element))) : '';
    if (label) copy.appendChild(create('r')).appendChild(create('t')).textContent = label;
    for (const child of childrenOf(element)) copyInto(copy, child, name === 'p' ? element : paragraph);
  }

  const page = root.cloneNode(false);
  for (const child of childrenOf(root)) copyInto(page, child);
  return { part: strToU8(new XMLSerializer().serializeToString(page)), hadHidden };
}
