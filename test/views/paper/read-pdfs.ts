// Prints the pages of some PDFs as JSON. A program of its own, since the reader needs Electron's Node and Playwright has another.
import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';

/** The text that stands for each figure. */
const figuresIn = (node) => (node?.role === 'Figure' ? [node.alt ?? ''] : (node?.children ?? []).flatMap(figuresIn));

async function pagesOf(path) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)), { verbosity: 0 });
  const { info } = await pdf.getMetadata();
  const about = { title: info.Title?.replace(/\s/g, ' '), language: info.Language };
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const structure = await page.getStructTree();
    const inked = items.filter((item) => item.str.trim());
    const [, , width, height] = page.view;
    pages.push({
      ...about,
      tagged: structure?.children.length > 0,
      figures: figuresIn(structure),
      millimetres: [width, height].map((points) => Math.round((points * 25.4) / 72)),
      text: items
        .map((item) => item.str + (item.hasEOL ? ' ' : ''))
        .join('')
        .replace(/\s+/g, ' '),
      /** The least distance in points from any text to the edge of the paper. */
      margin: Math.min(
        ...inked.flatMap(({ transform: [, b, , , x, y], width: long }) => [
          x,
          y,
          height - y,
          width - x - (b ? 0 : long),
        ]),
      ),
      /** Whether there is text above the footer. */
      filled: inked.some((item) => item.transform[5] > 42),
    });
  }
  return pages;
}

console.log(JSON.stringify(await Promise.all(process.argv.slice(2).map(pagesOf))));
