import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const NEEDED = ['/usr/lib/xorg/modules/drivers/dummy_drv.so', '/usr/bin/Xorg', '/usr/bin/xrandr', '/usr/bin/openbox'];
export const canMakeScreens = process.getuid?.() === 0 && NEEDED.every((path) => existsSync(path));

const section = (name, ...lines) => [`Section "${name}"`, ...lines, 'EndSection', ''].join('\n');
const CONFIG =
  section('ServerFlags', 'Option "AutoAddDevices" "off"') +
  section('Device', 'Identifier "laptop"', 'Driver "dummy"', 'VideoRam 65536') +
  section(
    'Screen',
    'Identifier "desk"',
    'Device "laptop"',
    'DefaultDepth 24',
    'SubSection "Display"',
    'Depth 24',
    'Virtual 3360 1080',
    'EndSubSection',
  );

/** An X server with a laptop's screen and a socket for a projector, which sends real display events. */
export async function twoScreens(folder) {
  const config = join(folder, 'xorg.conf');
  writeFileSync(config, CONFIG);
  const flags = [
    '-config',
    config,
    '-logfile',
    join(folder, 'xorg.log'),
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-noreset',
    '-novtswitch',
    '-sharevts',
  ];
  const server = spawn('Xorg', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  const xrandr = (line) => execFileSync('xrandr', line.split(' '), { env });

  for (const [output, width, height] of [
    ['DUMMY0', 1440, 900],
    ['DUMMY1', 1920, 1080],
  ]) {
    xrandr(
      `--newmode ${output}-mode 120 ${width} ${width + 40} ${width + 80} ${width + 160} ${height} ${height + 3} ${height + 8} ${height + 30}`,
    );
    xrandr(`--addmode ${output} ${output}-mode`);
  }
  const plugIn = () => xrandr('--output DUMMY1 --mode DUMMY1-mode --right-of DUMMY0');
  const pullOut = () => xrandr('--output DUMMY1 --off');
  xrandr('--output DUMMY0 --mode DUMMY0-mode');
  // The server reports a socket as connected only after it has been used and queried once.
  plugIn();
  xrandr('--query');
  pullOut();

  const manager = spawn('openbox', [], { env, stdio: 'ignore' });
  await sleep(500);
  return { display: env.DISPLAY, plugIn, pullOut, stop: () => [manager, server].forEach((child) => child.kill()) };
}
