import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { readerOn } from '../../electron/workers/calls.ts';
import { paragraph, saved, word } from './made.ts';

test('a reader that runs out of memory fails with a message, and answers every later call with it', async () => {
  const thread = join(import.meta.dirname, '../../electron/workers/thread.ts');
  // Node gives a full heap 16 MB more in which to stop, and a large nursery can overrun that and end the whole process.
  const resourceLimits = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 4 };
  const { jobs } = readerOn(new Worker(thread, { resourceLimits }));
  const path = saved('heavy.docx', word(paragraph('A boat.').repeat(80_000)));
  await expect(jobs.readTexts({ paths: [path] })).rejects.toThrow('not enough memory');
  await expect(jobs.split({}, [], true)).rejects.toThrow('not enough memory');
}, 30_000);
