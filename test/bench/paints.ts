/** Notes when each key goes down, and when the frame after each new view has been drawn. */
export function watchPaints(window) {
  return window.evaluate(() => {
    const clock = (time = performance.now()) => performance.timeOrigin + time;
    addEventListener('keydown', (event) => (window.pressed = clock(event.timeStamp)), true);
    window.bridge.subscribe((parts) => {
      const painted = window.onpainted;
      // Phones joining and answering send views of their own.
      if (!painted || !Object.keys(parts).some((part) => !['joining', 'form', 'timer', 'ballots'].includes(part)))
        return;
      window.onpainted = undefined;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => painted(clock());
      requestAnimationFrame(() => port2.postMessage(0));
    });
  });
}

/** In milliseconds. */
export async function keyToPaint(key, pressIn, seenIn = pressIn) {
  await seenIn.evaluate(() => {
    window.painted = new Promise((resolve, reject) => {
      window.onpainted = resolve;
      setTimeout(() => reject(new Error('The key changed nothing.')), 30_000);
    });
  });
  await pressIn.keyboard.press(key);
  return (await seenIn.evaluate(() => window.painted)) - (await pressIn.evaluate(() => window.pressed));
}

/** In milliseconds, from giving a command until the frame in which `selector` appears has been drawn. */
export function commandToPaint(page, command, selector) {
  return page.evaluate(
    async ({ command, selector }) => {
      const start = performance.now();
      const reply = await window.bridge.send(command);
      if (!reply.ok) throw new Error(reply.message);
      do {
        if (performance.now() - start > 30_000) throw new Error(`${command.type} never showed ${selector}.`);
        await new Promise(requestAnimationFrame);
      } while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    { command, selector },
  );
}
