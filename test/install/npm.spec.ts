import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../e2e/app.ts';
import { checkCommands, checkWindow } from './habits.ts';
import { expect, plainEnv, shell, test } from './user.ts';

// These install what is committed, not what is in the working folder.
test.skip(process.platform === 'win32', 'npm and its commands are batch files there.');

/** node-gyp stops at once without its Python, as it would on a laptop with no compiler. */
const NO_COMPILER = { ...plainEnv, NODE_GYP_FORCE_PYTHON: '/nowhere' };
const npm = (cwd, ...args) => shell('npm', args, { cwd, env: NO_COMPILER });

function clone(into) {
  shell('git', ['clone', '--quiet', ROOT, into]);
  return into;
}

const SOURCES = {
  'a tarball': (source) => join(source, JSON.parse(npm(source, 'pack', '--json'))[0].filename),
  'a git URL': (source) => `git+${pathToFileURL(source)}`,
};

for (const [name, specifier] of Object.entries(SOURCES))
  test(`installed from ${name}, globally and as a dependency`, async ({ folder, user }) => {
    const wanted = specifier(clone(join(folder, 'source')));
    const [prefix, project] = ['all users', 'project'].map((each) => join(folder, each));
    npm(folder, 'install', '--global', '--prefix', prefix, wanted);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    npm(project, 'install', wanted);

    expect(readdirSync(join(project, 'node_modules/vector-floor'))).not.toContain('src');
    const commands = [[join(prefix, 'bin/vector-floor')], [join(project, 'node_modules/.bin/vector-floor')]];
    for (const command of commands) await checkCommands(user, command);
    for (const command of commands) await checkWindow(user, command);
    expect(existsSync(join(project, 'node_modules/vector-floor/.cache'))).toBe(false);
  });

test('a fresh clone sets itself up once, whatever is started together', async ({ user }) => {
  const checkout = clone(join(user.home, 'vector floor'));
  user.own();
  const script = (name) => ['npm', '--silent', '--prefix', checkout, 'run', name, '--'];
  const options = { env: { NODE_GYP_FORCE_PYTHON: '/nowhere' } };

  const [app, report] = await Promise.all([
    user.open(script('start'), ['lesson.docx'], options),
    user.run(script('cli'), ['report', '--json'], options),
  ]);
  await expect(app.page.getByText('The Old Bridge').first()).toBeVisible();
  await app.quit();
  expect(JSON.parse(report.stdout).documents).toHaveLength(6);
  for (const step of [/Installing packages/g, /Downloading Electron/g])
    expect((app.said.stderr + report.stderr).match(step)).toHaveLength(1);

  const built = () => statSync(join(checkout, 'out/main/main.cjs')).mtimeMs;
  const before = built();
  const again = await user.open(script('start'));
  await again.quit();
  expect(again.said.stderr).not.toMatch(/Installing|Downloading/);
  expect(built()).toBe(before);

  const override = (folder) => user.headless(script('cli'), ['report'], { ELECTRON_OVERRIDE_DIST_PATH: folder });
  expect(await override('nowhere')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(join(user.home, 'nowhere')),
  });

  const dev = await user.open(script('dev'));
  const tokens = join(checkout, 'renderer/tokens.css');
  writeFileSync(tokens, `${readFileSync(tokens, 'utf8')}\nbody { outline-offset: 7px; }\n`);
  await expect(dev.page.locator('body')).toHaveCSS('outline-offset', '7px');
  await dev.quit();
});
