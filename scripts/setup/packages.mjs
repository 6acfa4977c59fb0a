import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed, npm, root, say } from './shell.mjs';
import { unlessCurrent } from './steps.mjs';

export function ensurePackages() {
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  unlessCurrent(installed('.lock-stamp'), lock, () => {
    say('Installing packages…');
    npm('install the packages', 'ci');
  });
}
