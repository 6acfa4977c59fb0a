import { extname } from 'node:path';
import type { Exchange } from '../../src/session/exchange.ts';
import { EXTENSION } from '../../src/session/session.ts';

export const isExchange = (path: string) => extname(path).toLowerCase() === `.${EXTENSION}`;

export async function readExchangeFile(path: string): Promise<Exchange> {
  const [{ openFile, textOf }, { readExchange }] = await Promise.all([
    import('./file.ts'),
    import('../../src/session/exchange.ts'),
  ]);
  const file = await openFile(path);
  return readExchange(textOf(file), file.name);
}
