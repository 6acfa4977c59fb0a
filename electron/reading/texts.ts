import { rowBlocks } from '../../src/import/block.ts';
import { cellsOf } from '../../src/import/cells.ts';
import { evenLines } from '../../src/import/lines.ts';
import { markdownBlocks } from '../../src/import/markdown.ts';
import { emptyRefusal, textSource, type Source } from '../../src/import/source.ts';
import { openFile, textOf, type OpenedFile } from './file.ts';
import { filesAt } from './folder.ts';
import { readOffice } from './office.ts';

/** Reads files and folders, one source a file. Throws a Refusal for the first that cannot be used. */
export async function readSources(paths: string[], onProgress?: (share: number) => void): Promise<Source[]> {
  const files = await filesAt(paths);
  const sources: Source[] = [];
  for (const [done, path] of files.entries()) {
    const report = (share: number) => onProgress?.((done + share) / files.length);
    const file = await openFile(path);
    const content = await contentOf(file, report);
    if (content.length === 0) throw emptyRefusal(file.name);
    sources.push({ name: file.name, content });
    report(1);
  }
  return sources;
}

async function contentOf(file: OpenedFile, onProgress: (share: number) => void): Promise<Source['content']> {
  if (file.format === 'pdf') return (await import('./pdf.ts')).pdfBlocks(file, onProgress);
  if (file.format === 'zip') {
    const office = await readOffice(file);
    return 'blocks' in office ? office.blocks : rowBlocks(office.sheets[0] ?? []);
  }
  const text = textOf(file);
  if (/^\.(csv|tsv|tab|xls)$/.test(file.extension)) return rowBlocks(cellsOf(text, file.name));
  if (/^\.(md|markdown)$/.test(file.extension)) return markdownBlocks(evenLines(text));
  return textSource(file.name, text).content;
}
