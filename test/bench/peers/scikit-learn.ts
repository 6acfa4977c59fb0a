import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { benchCache, output } from '../measure.ts';

const prefix = join(benchCache, 'python');
const python = process.platform === 'win32' ? join(prefix, 'python.exe') : join(prefix, 'bin', 'python');

// These two pin OpenBLAS to an older, slower kernel, which would flatter us.
const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;

/** Runs a script in this folder, first installing scikit-learn from conda-forge if need be. Needs micromamba. */
export function withScikitLearn(script: string, args: string[]): string {
  if (!existsSync(python)) {
    output('micromamba', ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'scikit-learn']);
  }
  return output(python, [join(import.meta.dirname, script), ...args], { env });
}
