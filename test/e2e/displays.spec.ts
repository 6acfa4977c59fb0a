import { expect, test } from './app.ts';
import { canMakeScreens, twoScreens } from './two-screens.ts';

test.skip(!canMakeScreens, 'A second screen needs root and the dummy X driver.');

const LAPTOP = { x: 0, y: 0, width: 1440, height: 900 };
const PROJECTOR = { x: 1440, y: 0, width: 1920, height: 1080 };

test('the projector is picked up, pulled out, plugged back and swapped, at the same step', async ({
  start,
  folder,
}) => {
  const screens = await twoScreens(folder);
  try {
    const app = await start({ env: { DISPLAY: screens.display } });
    const places = () =>
      app.electron.evaluate(({ BrowserWindow, screen }) =>
        Object.fromEntries(
          BrowserWindow.getAllWindows().map((window) => {
            const bounds = window.getBounds();
            const on = screen
              .getAllDisplays()
              .find((display) => bounds.x >= display.bounds.x && bounds.x < display.bounds.x + display.bounds.width);
            const fills =
              window.isFullScreen() && bounds.width === on?.bounds.width && bounds.height === on.bounds.height;
            return [/(\w+)\/index/.exec(window.webContents.getURL())?.[1], { on: on?.bounds, fills }];
          }),
        ),
      );
    const expectPlaces = (console, projector, fills = true) =>
      expect
        .poll(places, { timeout: 15_000 })
        .toEqual({ console: { on: console, fills: false }, projector: { on: projector, fills } });

    await app.send({ type: 'go', step: 'walk-d3' });
    await app.page.keyboard.press('F5');
    const projector = await app.projector();
    // One display may be a mirrored projector, so the audience's view covers it.
    await expectPlaces(LAPTOP, LAPTOP);
    screens.plugIn();
    await expectPlaces(LAPTOP, PROJECTOR);

    screens.pullOut();
    await expectPlaces(LAPTOP, LAPTOP);
    await projector.keyboard.press('PageDown');
    screens.plugIn();
    await expectPlaces(LAPTOP, PROJECTOR);
    await expect(projector.getByRole('heading', { level: 1 })).toHaveText('Find your own spot');

    await app.liftCurtain();

    // Having chosen a display by mouse, the arrows are the clicker's again.
    await app.page.getByLabel('Projector’s display').focus();
    await app.page.keyboard.press('ArrowLeft');
    await expect(projector.getByRole('heading', { level: 1 })).toHaveText('Doc 3 goes to (5, 1, 3)');
    await expectPlaces(LAPTOP, PROJECTOR);

    // A count changes the Edit menu, which must not come back on the projector.
    await app.send({ type: 'claim', document: 1, counts: [0, 1, 3] });
    await expect
      .poll(() => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').label))
      .toBe('Undo count');
    expect(await projector.evaluate(() => innerHeight)).toBe(PROJECTOR.height);

    await app.page.getByRole('button', { name: 'Projector full screen' }).click();
    await expectPlaces(LAPTOP, PROJECTOR, false);

    await app.page.getByRole('button', { name: 'Swap displays' }).click();
    await expectPlaces(PROJECTOR, LAPTOP);
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Presenting');
    screens.pullOut();
    await expectPlaces(LAPTOP, LAPTOP);
    await app.close();
  } finally {
    screens.stop();
  }
});
