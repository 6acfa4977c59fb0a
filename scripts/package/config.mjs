import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { signingOn } from './signing.mjs';

export const dist = join(root, 'dist');

/** electron-builder's options, for the Electron in the folder `runtime`. */
export function builderConfig(runtime) {
  return {
    appId: 'app.vectorfloor.desktop',
    electronDist: runtime,
    electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, ''),
    directories: { output: dist },
    artifactName: 'vector-floor-${version}-${os}-${arch}.${ext}',
    icon: 'resources/icon.png',
    publish: null,
    extraMetadata: { desktopName: 'vector-floor.desktop' },

    // better-sqlite3 ships a binary for every system, beside the sources that they were made from.
    npmRebuild: false,
    files: [
      'out/{main,preload,renderer}/**',
      'resources/**',
      '!node_modules/node-addon-api',
      '!node_modules/better-sqlite3/{deps,src}',
      `!node_modules/better-sqlite3/prebuilds/!(${process.platform}-${process.arch}.node)`,
    ],
    asar: { smartUnpack: false },
    asarUnpack: '**/*.node',
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: 'out/NOTICES.txt', to: 'NOTICES.txt' },
    ],
    afterPack: ({ packager, appOutDir }) =>
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true }),

    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      // There are no cookies, and encrypting none would still ask for the keychain's password.
      enableCookieEncryption: false,
      // The pages are ES modules loaded from file: addresses.
      grantFileProtocolExtraPrivileges: false,
      // Setting a fuse breaks the signature, and a pull request's build is not signed again.
      resetAdHocDarwinSignature: true,
    },

    fileAssociations: [
      { ext: 'vectorfloor', name: 'Vector Floor file', description: 'Vector Floor exercise or session' },
    ],
    // electron-builder's own archive and deb targets download their tools, so linux.mjs makes those.
    linux: { target: 'dir', executableName: 'vector-floor-app' },
    win: { target: 'nsis', executableName: 'vector-floor', ...signingOn('win32', process.env) },
    // For one user, since an instructor is seldom an administrator of the laptop.
    nsis: { oneClick: true, perMachine: false, differentialPackage: false },
    mac: { target: 'dmg', category: 'public.app-category.education', ...signingOn('darwin', process.env) },
    dmg: { writeUpdateInfo: false },
  };
}
