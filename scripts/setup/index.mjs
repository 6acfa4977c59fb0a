import { ensureBuild } from './build.mjs';
import { ensurePackages } from './packages.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureLibraries } from './system.mjs';

/** Brings the checkout up to date, repeating nothing, and returns the path of Electron. */
export function setUp({ build = true } = {}) {
  ensurePackages();
  const electron = ensureRuntime();
  ensureLibraries(electron);
  if (build) ensureBuild();
  return electron;
}
