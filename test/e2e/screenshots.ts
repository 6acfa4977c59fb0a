// Makes the pictures in docs/images from the real app: npm run screenshots
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, ROOT } from './app.ts';

const home = mkdtempSync(join(tmpdir(), 'vector-floor-'));
const app = await launch(home);
const { page } = app;

async function shoot(window, name) {
  await window.mouse.move(0, 0);
  // Long enough for the markers to arrive, and for the projector's tools to fade.
  await window.waitForTimeout(window === page ? 1500 : 3500);
  await window.screenshot({ path: join(ROOT, 'docs', 'images', `${name}.png`) });
}

await page.emulateMedia({ colorScheme: 'light' });
await app.resize('console', 1280, 720);
await shoot(page, 'console');

await app.send({ type: 'explore', changes: { query: 'data data', item: 6 } });
await app.go('Exercise', 'Queries');
await shoot(page, 'queries');

await app.go('Exercise', 'Edit');
await page.getByRole('button', { name: 'Suggest axes' }).click();
await shoot(page, 'suggest');
await page.keyboard.press('Escape');

await app.go('Room');
await shoot(page, 'room');

await app.send({ type: 'go', step: '1-raw-reveal-q3' });
await app.go('Teach');
await shoot(page, 'teach');

await app.send({ type: 'go', step: '1-unit-reveal-q3' });
await app.send({ type: 'present' });
const projector = await app.projector();
await app.resize('projector', 1600, 900);
await shoot(projector, 'projector');

await app.close();
rmSync(home, { recursive: true, force: true, maxRetries: 3 });
