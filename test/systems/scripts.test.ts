import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { codePageCommand } from '../../electron/cli/code-page.ts';
import { notices } from '../../scripts/package/notices.mjs';
import { signingOn } from '../../scripts/package/signing.mjs';
import { proxyVariables } from '../../scripts/setup/download.mjs';
import { commandStdio, displayFlags } from '../../scripts/setup/platform.mjs';
import { installed, root } from '../../scripts/setup/shell.mjs';
import { freshFolder } from '../app/start.ts';

const onEach = (choose) => ['darwin', 'win32', 'linux'].map(choose);
const output = async (command, args, env) => (await promisify(execFile)(command, args, { env })).stdout.trim();

/** Runs code with one of set-up's files as `module`, in a process of its own. */
function withModule(name, code, variables = {}) {
  const address = new URL(`../../scripts/setup/${name}.mjs`, import.meta.url).href;
  const { PATH, SystemRoot, ELECTRON_RUN_AS_NODE } = process.env;
  const script = `import(${JSON.stringify(address)}).then((module) => ${code})`;
  return output(process.execPath, ['-e', script], { PATH, SystemRoot, ELECTRON_RUN_AS_NODE, ...variables });
}

test.each([
  [{ DISPLAY: ':0', WAYLAND_DISPLAY: 'wayland-0' }, '--ozone-platform=x11'],
  [{ DISPLAY: ':0' }, '--ozone-platform=x11'],
  [{ WAYLAND_DISPLAY: 'wayland-0' }, '--ozone-platform=wayland'],
])('with %o, both of Linux’s launchers pass %s', async (env, flag) => {
  expect(onEach((platform) => displayFlags(platform, env))).toEqual([[], [], [flag]]);
  if (process.platform !== 'linux') return;
  const folder = freshFolder();
  copyFileSync(join(root, 'scripts/package/linux/vector-floor'), join(folder, 'launcher'));
  writeFileSync(join(folder, 'vector-floor-app'), '#!/bin/sh\necho "$@"', { mode: 0o755 });
  expect(await output('sh', [join(folder, 'launcher'), 'a.txt'], { PATH: process.env.PATH, ...env })).toContain(
    `${flag} a.txt`,
  );
});

describe('a command’s output', () => {
  test('is relayed, or given a code page, only for a Windows console', () => {
    const streams = { stdout: { isTTY: false }, stderr: { isTTY: true } };
    expect(onEach((platform) => commandStdio(platform, streams).slice(1).join())).toEqual([
      'inherit,inherit',
      'inherit,pipe',
      'inherit,inherit',
    ]);
    expect(onEach((platform) => codePageCommand(platform, true))).toEqual([null, ['chcp.com', ['65001']], null]);
    expect(codePageCommand('win32', false)).toBeNull();
  });

  test('arrives whole when it is relayed', async () => {
    const args = JSON.stringify(['-e', 'process.stdout.write("“кит” 45°".repeat(20000))']);
    const relay = `module.run(process.execPath, ${args}, { stdio: ['inherit', 'pipe', 'pipe'] })`;
    expect((await withModule('shell', relay)) === '“кит” 45°'.repeat(20000)).toBe(true);
  });
});

describe('downloading Electron', () => {
  async function listening(server) {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return `127.0.0.1:${server.address().port}`;
  }

  /** On a copy of the real installer, which would otherwise find Electron already there. */
  function failureOf(mirror, variables) {
    const folder = freshFolder();
    for (const name of ['install.js', 'package.json', 'checksums.json'])
      copyFileSync(installed(`electron/${name}`), join(folder, name));
    return withModule('download', `console.log(module.runInstaller(${JSON.stringify(folder)}))`, {
      NODE_PATH: installed(''),
      ELECTRON_MIRROR: `http://${mirror}/`,
      electron_config_cache: folder,
      ...variables,
    });
  }

  test.each(['HTTP_PROXY', 'npm_config_https_proxy'])(
    'goes through the proxy in %s, and tells what the server said',
    async (name) => {
      const server = createServer((_, response) => response.writeHead(403).end());
      const mirror = await listening(server);
      const tunnels = [];
      const proxy = createServer().on('connect', ({ url }, socket) => {
        tunnels.push(url);
        socket.write('HTTP/1.1 200 OK\r\n\r\n');
        const onward = connect(server.address().port, '127.0.0.1');
        for (const [from, to] of [
          [socket, onward],
          [onward, socket],
        ])
          from.on('error', () => to.destroy()).pipe(to);
      });
      expect(await failureOf(mirror, { [name]: `http://${await listening(proxy)}` })).toMatch(/^Response code 403/);
      expect(tunnels).toEqual([mirror]);
    },
  );

  test('tells why a connection failed', async () => {
    const proxy = await listening(createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 No\r\n\r\n')));
    expect(await failureOf(proxy, { HTTP_PROXY: `http://${proxy}` })).toMatch(/407.*\n.*a name and a password/);
  });

  test('asks npm for a proxy only when the environment names none', () => {
    const fromNpm = (name) => (name === 'proxy' ? 'http://127.0.0.1:1' : undefined);
    expect(proxyVariables({}, fromNpm)).toMatchObject({ ELECTRON_GET_USE_PROXY: '1', https_proxy: fromNpm('proxy') });
    expect(proxyVariables({ https_proxy: 'http://127.0.0.1:2' }, fromNpm)).toEqual({ ELECTRON_GET_USE_PROXY: '1' });
    expect(proxyVariables({}, () => undefined)).toEqual({});
  });
});

test('an installer is signed when, and only when, its system’s certificate is given', () => {
  const adHoc = { identity: '-', hardenedRuntime: false, notarize: false };
  const given = (env) => onEach((platform) => signingOn(platform, env));
  expect(given({ CSC_LINK: '', WIN_CSC_LINK: '' })).toEqual([adHoc, { forceCodeSigning: false }, {}]);
  expect(given({ WIN_CSC_LINK: 'a.pfx' })).toEqual([adHoc, { forceCodeSigning: true }, {}]);
  expect(signingOn('darwin', { CSC_LINK: 'a.p12' })).toEqual({ forceCodeSigning: true, hardenedRuntime: true });
});

test('the notices hold every licence that ships inside unpdf', () => {
  const [text, folder] = [notices(), installed('unpdf/dist/licenses')];
  const held = readdirSync(folder).map((name) => text.includes(readFileSync(join(folder, name), 'utf8').trim()));
  expect(new Set(held)).toEqual(new Set([true]));
});

test('the lock file keeps npm from compiling SQLite, which ships built', () => {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  expect(packages['node_modules/better-sqlite3'].gypfile).toBe(false);
});
