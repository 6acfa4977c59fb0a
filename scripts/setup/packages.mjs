import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, insist, installed, root, say, unlessCurrent } from './shell.mjs';

export function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) fail(`Node 20.19 or newer is needed; this is ${process.version}.`);

  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  unlessCurrent(installed('.lock-stamp'), lock, () => {
    say('Installing packages…');
    // Install scripts would start node-gyp, which needs a compiler, for binaries that are already shipped.
    // The shell is for Windows, where npm is a batch file.
    insist('install the packages', 'npm ci --ignore-scripts --include=dev --no-audit --no-fund', [], { shell: true });
  });
}
