import { Refusal } from '../../src/refusal.ts';
import type { HandoutOptions } from './options.ts';
import { sessionFrom } from './session.ts';

export async function handouts(files: string[], options: HandoutOptions): Promise<string> {
  throw new Refusal(`${(await sessionFrom(files, options)).name} cannot be printed yet.`);
}
