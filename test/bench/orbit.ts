/**
 * Drags across the middle of a figure, one move a frame, and returns the mean milliseconds from frame to frame.
 * Ours and the peer's are turned by the same events. Throws unless the picture changed.
 */
export async function orbitFrame(page, figure, seconds = 4): Promise<number> {
  const { x, y, width, height } = await figure.boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await page.mouse.move(middle.x, middle.y);
  const before = await page.screenshot();
  await page.mouse.down();
  const frame = await page.evaluate(
    async ({ x, y, seconds }) => {
      const target = document.elementFromPoint(x, y);
      let moves = 0;
      async function turn(milliseconds) {
        const [start, first] = [performance.now(), moves];
        while (performance.now() - start < milliseconds || moves - first < 5) {
          const clientX = x + 150 * Math.sin(++moves / 20);
          const move = { clientX, clientY: y, buttons: 1, pointerId: 1, bubbles: true };
          target.dispatchEvent(new PointerEvent('pointermove', move));
          target.dispatchEvent(new MouseEvent('mousemove', move));
          await new Promise(requestAnimationFrame);
        }
        return (performance.now() - start) / (moves - first);
      }
      // The first frames compile shaders and warm caches.
      await turn(1000);
      return turn(seconds * 1000);
    },
    { ...middle, seconds },
  );
  const after = await page.screenshot();
  await page.mouse.up();
  if (after.equals(before)) throw new Error('The figure did not turn.');
  return frame;
}
