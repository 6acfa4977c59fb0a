import { jobsOf, Pack, sizeOfLarge } from '../../src/app/pack.ts';
import { warningsOn } from '../../src/engine/positions.ts';
import { languageTagOf } from '../../src/model/session/session.ts';
import { PACK_FILES } from '../../src/views/paper/parts.ts';
import { files } from '../files.ts';
import { language, lessonFor } from '../resources.ts';
import type { OutOptions } from './options.ts';
import { floorSessionFrom, writeOut } from './out-folder.ts';

export async function handouts(inputs: string[], options: OutOptions): Promise<{ output: string; warnings: string[] }> {
  const session = await floorSessionFrom('handouts', inputs, options);
  const lesson = lessonFor(session);
  const jobs = jobsOf(lesson, session, language(languageTagOf(session)));
  const output = await writeOut(
    {
      subject: 'The pack',
      names: PACK_FILES,
      make(printRenderer, folder) {
        const size = sizeOfLarge(jobs);
        if (size) console.error(`The pack will have ${size}. Press Ctrl+C to stop, and nothing will be written.`);
        return new Pack({ files, printRenderer }).files(jobs, folder);
      },
    },
    inputs,
    options,
  );
  return { output, warnings: warningsOn(lesson).map(({ text, remedy }) => `${text} ${remedy}`) };
}
