import type { Element } from '@xmldom/xmldom';
import type { Block } from '../../src/features/import/block.ts';
import { wordedLabel } from '../../src/features/import/numerals.ts';
import { type Paragraph, type Written, writtenBlocks } from '../../src/features/import/written.ts';
import { writtenParts } from './archive.ts';
import type { OpenedFile } from './file.ts';
import { ListCounter, OpenDocumentStyles } from './open-document-styles.ts';
import { attributeOf, childAt, childrenOf, rootOf } from './xml.ts';

/** Footnotes, comments, deleted text, ruby's reading aids, descriptions of pictures and stale copies of numbers. */
const UNSEEN = new Set([
  'note',
  'annotation',
  'tracked-changes',
  'ruby-text',
  'title',
  'desc',
  'number',
  'binary-data',
]);
const SPACES: Record<string, string> = { s: ' ', tab: '\t', 'line-break': '\n' };

const isUnseen = (element: Element) =>
  // A field that shows the file's title has the same name as a picture's title.
  UNSEEN.has(element.localName!) && !(element.localName === 'title' && element.namespaceURI?.includes(':text:'));

export function openDocumentBlocks(file: OpenedFile): Block[] {
  const parts = writtenParts(file, /^(?:content|styles)\.xml$/);
  const content = rootOf(parts['content.xml'])!;
  const styles = new OpenDocumentStyles(
    childAt(rootOf(parts['styles.xml']), 'styles'),
    childAt(content, 'automatic-styles'),
  );
  const reader = new BodyReader(styles);
  return writtenBlocks(reader.read(childAt(content, 'body')!), reader.hadHidden);
}

class BodyReader {
  hadHidden = false;
  readonly #styles: OpenDocumentStyles;
  readonly #counter = new ListCounter();

  constructor(styles: OpenDocumentStyles) {
    this.#styles = styles;
  }

  read(element: Element, list?: { style: Element | undefined; depth: number }): Written[] {
    if (isUnseen(element)) return [];
    const inside = () => childrenOf(element).flatMap((child) => this.read(child, list));
    switch (element.localName) {
      case 'p':
      case 'h':
        return this.#paragraph(element, list !== undefined);
      case 'table':
        return [{ rows: rowsOf(element).map((row) => childrenOf(row, 'table-cell').map((cell) => this.read(cell))) }];
      case 'list':
        return this.#list(element, list?.style, (list?.depth ?? 0) + 1);
      case 'section':
        if (attributeOf(element, 'display') !== 'none') return inside();
        this.hadHidden = true;
        return [];
      default:
        return inside();
    }
  }

  #list(list: Element, outer: Element | undefined, depth: number): Written[] {
    const style = this.#styles.list(attributeOf(list, 'style-name')) ?? outer;
    const goesOn = attributeOf(list, 'continue-numbering') === 'true' || attributeOf(list, 'continue-list');
    if (depth === 1 && !goesOn) this.#counter.restart(style);
    return childrenOf(list).flatMap((item) => {
      const numbered = item.localName === 'list-item' && childrenOf(item)[0]?.localName !== 'list';
      const label = numbered ? this.#counter.next(style, depth, attributeOf(item, 'start-value')) : '';
      const written = this.read(item, { style, depth });
      if (written[0] && 'text' in written[0]) written[0].text = wordedLabel(label) + written[0].text;
      return written;
    });
  }

  /** A paragraph, and after it the text of any boxes that are anchored in it. */
  #paragraph(element: Element, inList: boolean): Written[] {
    const level = element.localName === 'h' ? Number(attributeOf(element, 'outline-level') ?? 1) : undefined;
    const isNumbered = level && !inList && attributeOf(element, 'is-list-header') !== 'true';
    const paragraph: Paragraph = {
      text: isNumbered ? wordedLabel(this.#counter.next(this.#styles.outline, level)) : '',
      style: level ? `Heading ${level}` : this.#styles.nameOf(element),
      bold: true,
    };
    const boxes: Written[] = [];
    const walk = (parent: Element, outer: { bold: boolean; hidden: boolean }): void => {
      const [weight, display] = ['font-weight', 'display'].map((name) => this.#styles.textProperty(parent, name));
      const bold = weight ? weight === 'bold' : outer.bold;
      const hidden = attributeOf(parent, 'is-hidden') === 'true' || (display ? display === 'none' : outer.hidden);
      for (let node = parent.firstChild; node; node = node.nextSibling) {
        const child = node as Element;
        const text =
          node.nodeType === node.TEXT_NODE ? node.nodeValue!.replace(/[ \t\r\n]+/g, ' ') : SPACES[child.localName!];
        if (text !== undefined) {
          if (hidden) this.hadHidden ||= text.trim() !== '';
          else paragraph.text += text;
          paragraph.bold &&= bold || hidden || !text.trim();
        } else if (node.nodeType !== node.ELEMENT_NODE || isUnseen(child)) continue;
        else if (child.namespaceURI?.includes(':drawing:')) boxes.push(...(hidden ? [] : this.read(child)));
        else walk(child, { bold, hidden });
      }
    };
    walk(element, { bold: false, hidden: false });
    if (attributeOf(childAt(element, 'hidden-paragraph'), 'is-hidden') !== 'true') return [paragraph, ...boxes];
    this.hadHidden = true;
    return [];
  }
}

/** Rows may stand in groups, such as those that repeat at the top of each page. */
function rowsOf(table: Element): Element[] {
  return childrenOf(table).flatMap((child) => (child.localName === 'table-row' ? [child] : rowsOf(child)));
}
