import { mkdir, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { checkFloor } from '../../src/exercise/adopt.ts';
import { counted } from '../../src/phrases.ts';
import { Refusal } from '../../src/refusal.ts';
import { changed } from '../../src/session/changes.ts';
import { causeOf, writeFiles } from '../files.ts';
import type { HandoutOptions } from './options.ts';
import { sessionFrom } from './session.ts';

export async function handouts(files: string[], options: HandoutOptions): Promise<string> {
  const { axes, out, paper, largePrint } = options;
  if (axes === 'all' || (axes && (axes.length < 2 || axes.length > 3)))
    throw new Refusal('--axes must name two or three words for handouts, since that is all that a floor can show.');
  const given = await sessionFrom(files, options);
  checkFloor(given.exercise.documents, files.length === 1 ? basename(files[0]!) : 'This set of files');
  if (given.exercise.axes.length > 3)
    throw new Refusal(`${basename(files[0]!)} names more than three axes, so choose two or three with --axes.`);
  const session = { ...given, options: changed(given.options, { paper, largePrint }) };

  // Imported late, since the other commands run on plain Node, which has no windows.
  const [{ app }, { Pack }] = await Promise.all([import('electron'), import('../paper/pack.ts')]);
  const created = await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw new Refusal(`The folder ${out} could not be made. ${causeOf(error)}`);
  });
  await app.whenReady();
  const pack = new Pack();
  try {
    const made = await pack.files(session, out);
    await writeFiles(made);
    return made.map(({ path, pages }) => `${path}${pages ? ` (${counted(pages, 'page')})` : ''}\n`).join('');
  } catch (error) {
    if (created) await rm(created, { recursive: true, force: true });
    throw error;
  } finally {
    pack.close();
  }
}
