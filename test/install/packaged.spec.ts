import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../e2e/app.ts';
import { checkCommands, checkWindow } from './habits.ts';
import { expect, isRoot, shell, test } from './user.ts';

const linux = process.platform === 'linux';
const dist = join(ROOT, 'dist');
const built = (pattern) =>
  join(
    dist,
    readdirSync(dist).find((name) => pattern.test(name)),
  );
const asRoot = (...args) => (isRoot ? shell(args[0], args.slice(1)) : shell('sudo', ['-n', ...args]));

function executable() {
  if (linux) return join(dist, 'vector-floor', 'vector-floor-app');
  if (process.platform === 'win32') return join(built(/-unpacked$/), 'vector-floor.exe');
  return join(built(/^mac/), 'Vector Floor.app/Contents/MacOS/Vector Floor');
}

test.beforeAll(() => expect(existsSync(dist), 'Run `npm run package` first.').toBe(true));

test('the fuses are set', async () => {
  const wire = await getCurrentFuseWire(executable());
  const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1';
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ];
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'];
  expect([...off, ...on].filter(isOn)).toEqual(on);
});

test('the app that the Windows or macOS installer holds works', async ({ user }) => {
  test.skip(linux);
  await checkCommands(user, [executable()]);
  await checkWindow(user, [executable()]);
});

test('the archive works where it is unpacked', async ({ folder, user }) => {
  test.skip(!linux);
  shell('tar', ['-xzf', built(/\.tar\.gz$/), '-C', folder]);
  const app = join(folder, 'vector-floor');
  const command = [join(app, 'vector-floor')];
  await checkCommands(user, command);
  await checkWindow(user, command);

  const shipped = readdirSync(join(app, 'resources'), { recursive: true });
  expect(shipped.filter((path) => /\.(node|asar|c|ts)$/.test(path)).sort()).toEqual([
    'app.asar',
    `app.asar.unpacked/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
  ]);
  const notices = readFileSync(join(app, 'resources', 'NOTICES.txt'), 'utf8');
  for (const part of ['SIL OPEN FONT LICENSE', 'svelte', 'jszip', 'PDF.js']) expect(notices).toContain(part);

  writeFileSync(join(folder, 'extra.cjs'), 'process.exit(7)');
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${join(folder, 'extra.cjs')}` };
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await user.headless(command, ['--version'], env)).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('the .deb installs, works and leaves nothing behind', async ({ user }) => {
  test.skip(!linux || !(isRoot || process.env.CI), 'It installs a system package.');
  test.skip(existsSync('/usr/bin/vector-floor'), 'It would remove the copy that is installed.');
  asRoot('apt-get', 'install', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300', built(/\.deb$/));
  try {
    const command = ['/usr/bin/vector-floor'];
    await checkCommands(user, command);
    await checkWindow(user, command);

    // As on a system that allows ordinary users no namespaces.
    expect(statSync('/usr/lib/vector-floor/chrome-sandbox')).toMatchObject({ uid: 0, mode: 0o104755 });
    await (await user.open(command, ['--disable-namespace-sandbox'])).quit();

    // A file manager opens a file as `gio open` does.
    const app = await user.open(command);
    expect((await user.run(['gio'], ['open', '03-moon-sun-earth.vectorfloor'])).code).toBe(0);
    await expect(app.page.getByText('Opened 03-moon-sun-earth.vectorfloor')).toBeVisible();
    await app.quit();
  } finally {
    asRoot('apt-get', 'purge', '-y', '-o', 'DPkg::Lock::Timeout=300', 'vector-floor');
  }
  expect(['/usr/lib/vector-floor', '/usr/share/vector-floor'].filter(existsSync)).toEqual([]);
});
