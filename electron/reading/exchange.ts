import { extname } from 'node:path';
import { Refusal } from '../../src/refusal.ts';
import type { Exchange } from '../../src/session/exchange.ts';
import { EXTENSION } from '../../src/session/session.ts';
import { lessonFor } from '../resources.ts';

export const isExchange = (path: string) => extname(path).toLowerCase() === `.${EXTENSION}`;

export async function readExchangeFile(path: string): Promise<Exchange> {
  const [{ openFile, textOf }, { readExchange }] = await Promise.all([
    import('./file.ts'),
    import('../../src/session/exchange.ts'),
  ]);
  const file = await openFile(path);
  const read = readExchange(textOf(file), file.name);
  if ('session' in read) {
    const { length } = lessonFor(read.session).cast;
    if (read.session.students.some((student) => student.document > length))
      throw new Refusal(`${file.name} is damaged: a student has a document that is not there.`);
  }
  return read;
}
