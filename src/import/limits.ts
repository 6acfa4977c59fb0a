import { thousands } from '../phrases.ts';
import { Refusal } from '../refusal.ts';

export const MOST_BYTES = 200 * 1024 * 1024;
export const MOST_DOCUMENTS = 500_000;

export function checkDocuments(count: number, name: string): void {
  if (count > MOST_DOCUMENTS)
    throw new Refusal(`${name} has more than the limit of ${thousands(MOST_DOCUMENTS)} documents.`);
}
