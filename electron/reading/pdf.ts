import { extractTextItems, getDocumentProxy } from 'unpdf';
import type { Block } from '../../src/import/block.ts';
import { pageBlocks, type Printed } from '../../src/import/pages.ts';
import { Refusal } from '../../src/refusal.ts';
import { damaged, locked, type OpenedFile } from './file.ts';

export async function pdfBlocks({ name, bytes }: OpenedFile, onProgress: (share: number) => void): Promise<Block[]> {
  // The library mends a cut-off file as best it can, and would give some of the pages without a word.
  if (!bytes.subarray(-2048).includes('%%EOF')) throw damaged(name);
  const pages: Printed[][] = [];
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    try {
      pages.push(...(await extractTextItems(pdf)).items);
      onProgress(1);
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (error) {
    throw (error as Error).name === 'PasswordException' ? locked(name) : damaged(name);
  }
  const blocks = pageBlocks(pages);
  if (!blocks.some((block) => /\p{L}/u.test(block.text))) {
    throw new Refusal(`${name} has no text: it seems to be scanned, so its pages are only pictures.`);
  }
  return blocks;
}
