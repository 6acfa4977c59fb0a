import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../src/refusal.ts';

const CAUSES: [RegExp, string][] = [
  [/ENOSPC|EDQUOT|EFBIG|SQLITE_FULL/, 'The disk is full.'],
  [/EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_PERM|SQLITE_CANTOPEN/, 'The folder is read-only, or its file is in use.'],
  [/EBUSY|SQLITE_BUSY|SQLITE_LOCKED/, 'Another program has the file open.'],
  [/ENOENT/, 'The folder is not there.'],
  [/ENOTDIR|EEXIST/, 'A file stands where the folder should be.'],
  [/EISDIR|ENOTEMPTY/, 'A folder has that name.'],
  [/EIO|SQLITE_IOERR/, 'The disk would not take it, and may be full.'],
];

/** Why a write failed, as a sentence. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return (
    CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? (error instanceof Error ? error.message : String(error))
  );
}

/** Writes every file or none: each is finished under another name before any takes its own. */
export async function writeFiles(files: readonly { path: string; contents: string | Uint8Array }[]): Promise<void> {
  const staged = files.map((file) => ({ ...file, part: join(dirname(file.path), `.${randomUUID()}.part`) }));
  let at = '';
  try {
    for (const { path, part, contents } of staged) {
      at = path;
      // A file that cannot be replaced, such as one open in Excel, is found before any other has been.
      if (existsSync(path)) await (await open(path, 'r+')).close();
      await writeFile(part, contents, { flag: 'wx' });
    }
    for (const { path, part } of staged) {
      at = path;
      await rename(part, path);
    }
  } catch (error) {
    await Promise.allSettled(staged.map(({ part }) => rm(part, { force: true })));
    throw new Refusal(`${basename(at)} could not be saved in ${dirname(at)}. ${causeOf(error)}`);
  }
}

/** A title as a file name that every system takes. */
export function fileNameOf(title: string, extension?: string): string {
  const safe = [...title.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/\s+/g, ' ')]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  const name = /^(con|prn|aux|nul|com\d|lpt\d)?$/i.test(safe) ? `Vector Floor ${safe}`.trim() : safe;
  return extension ? `${name}.${extension}` : name;
}
