import { randomLcg } from 'd3';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';

const KILLS = Number(process.env.KILLS ?? 3);

test(`${KILLS} kills during edits lose no acknowledged change`, async ({ start }) => {
  test.skip(process.platform === 'win32', 'Windows has no process groups to kill.');
  test.setTimeout(KILLS * 20_000);
  const random = randomLcg(0.5);
  let acknowledged = 0;
  for (let kill = 0; kill <= KILLS; kill++) {
    const app = await start();
    const view = await app.view();
    const stored = Number(/^Edit (\d+)/.exec(view.students[0]?.name ?? 'Edit 0')[1]);
    expect([view.unsaved, view.damage]).toEqual([null, null]);
    expect(stored).toBeGreaterThanOrEqual(acknowledged);
    // Each edit writes a class of its own size, so a torn write would show.
    expect(view.students.map((student) => student.name)).toEqual(
      Array(stored && 1 + ((stored * 37) % 400)).fill(`Edit ${stored}`),
    );
    if (kill === KILLS) break;

    const editing = (async () => {
      for (let edit = stored + 1; ; edit++) {
        await app.send({ type: 'set-class', names: Array(1 + ((edit * 37) % 400)).fill(`Edit ${edit}`) });
        acknowledged = edit;
      }
    })().catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 60 + random() * 400));
    await Promise.all([app.kill(), editing]);
  }
  expect(acknowledged).toBeGreaterThan(0);
});

/** A disk of a few megabytes at the data folder. Only root can mount one. */
function smallDisk(folder) {
  const home = join(folder, 'home');
  mkdirSync(home);
  test.skip(
    process.platform !== 'linux' || spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=12m', 'tmpfs', home]).status !== 0,
    'No disk could be mounted.',
  );
  return { home, unmount: () => execFileSync('umount', ['--lazy', home]) };
}

async function expectTeachable(app) {
  await expect(app.page.getByRole('alert')).toContainText('Not saved.');
  await expect(app.page.getByRole('navigation')).toContainText('Not saved');
  await app.send({ type: 'go', step: 'rules' });
  await app.send({ type: 'present' });
  const projector = await app.projector();
  for (let step = 0; step < 2; step++) await projector.keyboard.press('PageDown');
  await expect(projector.locator('.slide')).toContainText('Ada Okoro');
  await app.send({ type: 'end' });
  await app.liftCurtain();
}

const names = ['Ada Okoro', ...Array.from({ length: 600 }, (_, at) => `Student number ${at}`)];

test('on a full disk the lesson goes on, and is saved once there is room', async ({ start, folder }) => {
  const { home, unmount } = smallDisk(folder);
  try {
    const app = await start();
    expect(() => writeFileSync(join(home, 'filler'), Buffer.alloc(13 * 2 ** 20))).toThrow(/ENOSPC/);
    await app.send({ type: 'set-class', names });
    await expect(app.page.getByRole('alert')).toContainText('The disk is full.');
    await expectTeachable(app);
    rmSync(join(home, 'filler'));
    await expect(app.page.getByRole('alert')).toHaveCount(0, { timeout: 10_000 });
    await app.close();

    const again = await start();
    await again.go('Class');
    await expect(again.page.getByText('601 students')).toBeVisible();
    await again.close();
  } finally {
    unmount();
  }
});

test('from a read-only folder old sessions open, and the lesson can be taught', async ({ start, folder }) => {
  const { home, unmount } = smallDisk(folder);
  try {
    const first = await start();
    await first.send({ type: 'set-class', names });
    await first.close();
    await expect(() => execFileSync('mount', ['-o', 'remount,ro', home], { stdio: 'ignore' })).toPass();

    const app = await start();
    await app.send({ type: 'rename', name: 'Unsaved' });
    await expect(app.page.getByRole('alert')).toContainText('read-only');
    await expectTeachable(app);
    await app.electron.evaluate(({ dialog }) => (dialog.showMessageBoxSync = () => 1));
    await app.close();
  } finally {
    unmount();
  }
});

test('a damaged database is set aside, and its backup is offered', async ({ start }) => {
  const first = await start();
  await first.send({ type: 'rename', name: 'Before the damage' });
  await first.close();
  writeFileSync(join(first.home, 'vector-floor.db'), 'This is no database. '.repeat(500));

  const { page } = await start();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await page.getByRole('button', { name: 'Restore the backup' }).click();
  await expect(page.getByRole('row', { name: 'Before the damage' })).toBeVisible();
  expect(readdirSync(first.home).filter((name) => name.startsWith('damaged-'))).toHaveLength(1);
});
