import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MOST_BYTES } from '../../src/import/limits.ts';
import { emptyRefusal } from '../../src/import/source.ts';
import { Refusal } from '../../src/refusal.ts';

export interface OpenedFile {
  name: string;
  extension: string;
  bytes: Buffer;
  /** What the first bytes say, which holds even when the name says otherwise. */
  format: 'zip' | 'pdf' | 'text';
}

const OTHER_PROGRAMS = /^\.(rtf|odt|ods|odp|pages|numbers|key|pptx?|epub|gdoc|gsheet|html?|xml|json|zip)$/;

export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

export function checkSize(bytes: number, name: string, how = ''): void {
  if (bytes > MOST_BYTES) throw new Refusal(`${name} is larger than the limit of 200 MB${how}.`);
}

export function damaged(name: string): Refusal {
  return new Refusal(`${name} is cut off or damaged; save or download it again.`);
}

export function locked(name: string): Refusal {
  return new Refusal(`${name} is password-protected; save a copy without the password.`);
}

export function unsupported(name: string): Refusal {
  return new Refusal(`${name} is not a supported kind of file; save it as .docx, .xlsx, .csv or .txt.`);
}

/** Turns a failure of the file system into a sentence. */
export async function onDisk<Result>(path: string, action: (path: string) => Promise<Result>): Promise<Result> {
  try {
    return await action(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new Refusal(`${path} was not found.`);
    const cause =
      code === 'EACCES' || code === 'EPERM'
        ? 'you do not have permission'
        : code === 'EBUSY'
          ? 'another program has it open'
          : `the system reports ${code}`;
    throw new Refusal(`${basename(path)} could not be read: ${cause}.`);
  }
}

export async function openFile(path: string): Promise<OpenedFile> {
  const [name, extension] = [basename(path), extensionOf(path)];
  const stats = await onDisk(path, (at) => stat(at));
  if (stats.isDirectory()) throw new Refusal(`${name} is a folder, not a file.`);
  if (!stats.isFile() || OTHER_PROGRAMS.test(extension)) throw unsupported(name);
  checkSize(stats.size, name);
  const bytes = await onDisk(path, (at) => readFile(at));
  if (bytes.length === 0) throw emptyRefusal(name);

  const start = bytes.toString('latin1', 0, 1024);
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    // Office keeps an encrypted .docx or .xlsx in the container of its old formats.
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw locked(name);
    const [program, modern] = extension.startsWith('.xl')
      ? ['Excel', '.xlsx']
      : extension.startsWith('.doc')
        ? ['Word', '.docx']
        : ['Office', '.docx or .xlsx'];
    throw new Refusal(`${name} is in the old ${program} format; open it and save it as ${modern}.`);
  }
  if (start.startsWith('PK\x03\x04')) return { name, extension, bytes, format: 'zip' };
  if (start.startsWith('%PDF-') || (extension === '.pdf' && start.includes('%PDF-')))
    return { name, extension, bytes, format: 'pdf' };
  if (/^\s*(\{\\rtf|<\?xml|<!doctype html|<html|<table)/i.test(start)) throw unsupported(name);
  if (['.docx', '.xlsx', '.pdf'].includes(extension)) throw damaged(name);
  return { name, extension, bytes, format: 'text' };
}

export function textOf({ name, bytes }: OpenedFile): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // eslint-disable-next-line no-control-regex -- text has next to none of these, and other data has many
  const controls = text.slice(0, 4096).match(/[\x01-\x08\x0e-\x19]/g)?.length ?? 0;
  if (text.includes('\0') || controls > Math.min(text.length, 4096) / 50)
    throw new Refusal(`${name} is not text: it holds binary data.`);
  if (!/\S/.test(text)) throw emptyRefusal(name);
  return text;
}
