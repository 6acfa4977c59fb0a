// Long texts and images have rows of their own, so that a keystroke in one rewrites no other.
import type { Database } from 'better-sqlite3';
import { hash } from 'node:crypto';

const LONG = 4000;
const MOST_REMEMBERED = 300;

/** What stands in the JSON in a long text's place. */
interface Reference {
  longText: string;
}

const digests = new Map<string, string>();

function digestOf(text: string): string {
  const digest = digests.get(text) ?? hash('sha256', Buffer.from(text, 'utf16le'), 'base64');
  digests.delete(text);
  if (digests.set(text, digest).size > MOST_REMEMBERED) digests.delete(digests.keys().next().value!);
  return digest;
}

/** The JSON of a value, after writing whichever of its long texts its `owner` does not have yet. */
export function toJsonFor(database: Database, owner: string, value: unknown): string {
  const texts = new Map<string, string>();
  const json = JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== 'string' || part.length <= LONG) return part;
    const longText = digestOf(part);
    texts.set(longText, part);
    return { longText } satisfies Reference;
  });
  for (const digest of database
    .prepare<[string], string>('SELECT digest FROM long_texts WHERE owner = ?')
    .pluck()
    .all(owner))
    if (!texts.delete(digest))
      database.prepare('DELETE FROM long_texts WHERE owner = ? AND digest = ?').run(owner, digest);
  for (const [digest, text] of texts)
    database.prepare('INSERT INTO long_texts VALUES (?, ?, ?)').run(owner, digest, JSON.stringify(text));
  return json;
}

/** Nothing, for JSON that cannot be read. */
export function fromJsonOf(database: Database, owner: string, json: unknown): unknown {
  const textOf = (digest: string) =>
    database.prepare('SELECT json FROM long_texts WHERE owner = ? AND digest = ?').pluck().get(owner, digest);
  const revive = (_: string, part: unknown): unknown => {
    const digest = (part as Partial<Reference> | null)?.longText;
    return digest === undefined ? part : JSON.parse(String(textOf(digest)));
  };
  try {
    return JSON.parse(String(json), String(json).includes('"longText"') ? revive : undefined);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
