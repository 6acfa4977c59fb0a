import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { checkDocuments } from '../../src/import/limits.ts';
import { Refusal } from '../../src/refusal.ts';
import { checkSize, onDisk } from './file.ts';

const HIDDEN = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx|icon\r)$)|(~|\.tmp|\.lnk)$/i;
const MEDIA = /\.(png|jpe?g|gif|svg|webp|heic|bmp|tiff?|mp3|mp4|m4a|mov|wav)$/i;

/** The files that some paths stand for, in natural order, once their number and size are known to be in bounds. */
export async function filesAt(paths: readonly string[]): Promise<string[]> {
  const whole = paths.length === 1 ? basename(paths[0]!) : 'This set of files';
  const files: string[] = [];
  let bytes = 0;
  async function visit(path: string): Promise<void> {
    const stats = await onDisk(path, (at) => stat(at));
    if (!stats.isDirectory()) {
      checkSize(stats.size, basename(path));
      checkSize((bytes += stats.size), whole);
      checkDocuments(files.push(path), whole);
      return;
    }
    const entries = await onDisk(path, (at) => readdir(at, { withFileTypes: true }));
    const wanted = entries.filter((entry) => !HIDDEN.test(entry.name) && !MEDIA.test(entry.name));
    checkDocuments(files.length + wanted.length, whole);
    for (const entry of wanted) {
      const inner = join(path, entry.name);
      // A link to a folder could lead round in a circle.
      if (entry.isSymbolicLink() && (await onDisk(inner, (at) => stat(at))).isDirectory()) continue;
      await visit(inner);
    }
  }
  const shown = paths.filter((path) => /^\.\.?$/.test(basename(path)) || !HIDDEN.test(basename(path)));
  for (const path of new Set(shown.length > 0 ? shown : paths)) await visit(path);
  if (files.length === 0) throw new Refusal(`${whole} is empty: there are no text files in it.`);
  return files.length > 1 ? files.sort(new Intl.Collator('en', { numeric: true }).compare) : files;
}
