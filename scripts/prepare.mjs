// npm runs this before it packs a tarball, twice while it installs from git, and after a checkout's own install.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeNotices } from './package/notices.mjs';
import { ensureBuild } from './setup/build.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { manifest, root } from './setup/shell.mjs';

const { npm_command, npm_config_global_prefix, npm_config_local_prefix, _PACOTE_NO_PREPARE_ } = process.env;
const isHere = (path) => existsSync(path) && realpathSync(path) === root;

/**
 * In a global install from git, npm passes --global on to the install that it runs in its temporary clone. That links
 * the clone into the place of the real copy, which is then deleted with the clone. It also wipes the dependencies
 * that are being unpacked there, which is why package.json bundles them.
 */
function unlinkClone() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(npm_config_global_prefix, lib, 'node_modules', manifest().name);
  if (!isHere(place) || !lstatSync(place).isSymbolicLink()) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (_PACOTE_NO_PREPARE_) unlinkClone();
else if (['pack', 'publish'].includes(npm_command) || !isHere(npm_config_local_prefix)) {
  ensurePackages();
  ensureBuild();
  writeNotices();
}
