import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { insist, manifest, root, say } from '../setup/shell.mjs';
import { LIBRARIES, onPath } from '../setup/system.mjs';
import { dist } from './config.mjs';

const { name, version, author } = manifest();
const parts = join(root, 'scripts', 'package', 'linux');
const app = join(dist, name);

/** Whatever the builder's umask, every user can read the files and only their owner can change them. */
const openToAll = (folder) => insist('set permissions', 'chmod', ['-R', 'u=rwX,go=rX', folder]);

function archive() {
  const file = join(dist, `${name}-${version}-linux-${process.arch}.tar.gz`);
  insist('make the archive', 'tar', ['--owner=0', '--group=0', '--numeric-owner', '-czf', file, '-C', dist, name]);
}

function control(architecture, kilobytes) {
  return `Package: ${name}
Version: ${version}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: ${['libc6 (>= 2.34)', 'libstdc++6', 'libudev1', ...LIBRARIES].join(', ')}
Recommends: fonts-noto-core
Suggests: fonts-noto-cjk
Section: education
Priority: optional
Description: teach the vector space model on a classroom floor
 Vector Floor turns short texts into places to stand and lengths of twine,
 prints the handouts, and projects the same space in 3D.
`;
}

function deb() {
  const tree = join(dist, 'deb');
  function place(from, to) {
    mkdirSync(dirname(join(tree, to)), { recursive: true });
    cpSync(from, join(tree, to), { recursive: true });
  }
  place(app, `usr/lib/${name}`);
  place(join(parts, 'apparmor-profile'), `usr/share/${name}/apparmor-profile`);
  place(join(parts, `${name}.desktop`), `usr/share/applications/${name}.desktop`);
  place(join(parts, 'mime.xml'), `usr/share/mime/packages/${name}.xml`);
  place(join(root, 'resources', 'icon.png'), `usr/share/icons/hicolor/512x512/apps/${name}.png`);
  place(join(root, 'resources', 'icon.svg'), `usr/share/icons/hicolor/scalable/apps/${name}.svg`);
  for (const script of ['postinst', 'postrm']) place(join(parts, script), `DEBIAN/${script}`);
  for (const folder of ['usr/bin', `usr/share/doc/${name}`]) mkdirSync(join(tree, folder), { recursive: true });
  symlinkSync(`../lib/${name}/${name}`, join(tree, 'usr/bin', name));
  const licences = ['LICENSE.txt', 'NOTICES.txt'].map((file) => readFileSync(join(app, 'resources', file), 'utf8'));
  writeFileSync(join(tree, `usr/share/doc/${name}/copyright`), licences.join('\n\n'));

  const architecture = { x64: 'amd64' }[process.arch] ?? process.arch;
  const kilobytes = parseInt(insist('measure the package', 'du', ['-sk', tree]));
  writeFileSync(join(tree, 'DEBIAN/control'), control(architecture, kilobytes));
  openToAll(tree);
  // Chromium falls back on this helper wherever an ordinary user may not make a namespace.
  chmodSync(join(tree, `usr/lib/${name}/chrome-sandbox`), 0o4755);
  const file = join(dist, `${name}_${version}_${architecture}.deb`);
  insist('make the .deb', 'dpkg-deb', ['--root-owner-group', '-Zxz', '-z3', '--build', tree, file]);
  rmSync(tree, { recursive: true });
}

/** Makes the archive and the .deb from the folder that electron-builder has left. */
export function packageLinux() {
  renameSync(
    join(
      dist,
      readdirSync(dist).find((folder) => folder.endsWith('-unpacked')),
    ),
    app,
  );
  cpSync(join(parts, name), join(app, name));
  openToAll(app);
  say('Compressing…');
  archive();
  if (onPath('dpkg-deb')) deb();
  else say('There is no dpkg-deb on this system, so only the archive was made.');
}
