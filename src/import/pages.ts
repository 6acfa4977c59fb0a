import type { Block } from './block.ts';

export interface Printed {
  str: string;
  hasEOL: boolean;
}

export function pageBlocks(pages: Printed[][]): Block[] {
  return [{ text: pages.map((page) => page.map((item) => item.str + (item.hasEOL ? '\n' : '')).join('')).join('\n') }];
}
