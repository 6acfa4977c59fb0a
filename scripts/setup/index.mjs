import { ensureBuild } from './build.mjs';
import { ensurePackages } from './packages.mjs';
import { ensureRuntime } from './runtime.mjs';
import { fail, isCheckout } from './shell.mjs';
import { ensureLibraries } from './system.mjs';

/** Brings a checkout or an installed copy up to date, repeating nothing, and returns the path of Electron. */
export function setUp({ build = true } = {}) {
  if (parseInt(process.versions.node) < 26) fail(`Node 26 or newer is needed; this is ${process.version}.`);

  if (isCheckout) ensurePackages();
  if (build) ensureBuild();
  const electron = ensureRuntime();
  ensureLibraries(electron);
  return electron;
}
