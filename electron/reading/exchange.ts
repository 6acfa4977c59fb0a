import { extname } from 'node:path';
import { type Exchange, EXTENSION, readExchange } from '../../src/session/exchange.ts';

export const isExchange = (path: string) => extname(path).toLowerCase() === `.${EXTENSION}`;

export async function readExchangeFile(path: string): Promise<Exchange> {
  const { openFile, textOf } = await import('./file.ts');
  const file = await openFile(path);
  return readExchange(textOf(file), file.name);
}
