// Load with --import to have a program print its peak memory, in megabytes, as its last line.
import { writeSync } from 'node:fs';
import { peakMegabytes } from './measure.ts';

process.on('exit', () => writeSync(1, `\n${peakMegabytes()}\n`));
