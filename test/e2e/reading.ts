import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './app.ts';

export const WORKSHEET = join(ROOT, 'test', 'fixtures', 'worksheet.txt');

/** The pages of each PDF. */
export function readPdfs(...paths) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const script = join(ROOT, 'test', 'views', 'paper', 'read-pdfs.ts');
  return JSON.parse(
    String(execFileSync(process.env.ELECTRON_EXEC_PATH, [script, ...paths], { env, maxBuffer: 2 ** 26 })),
  );
}

export const pdfText = (path) =>
  readPdfs(path)[0]
    .map((page) => page.text)
    .join(' ');

/** A real drop, as the system would make it. */
export async function drop(page, ...files) {
  const protocol = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await protocol.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
}

/** Stops at each slide from here to the end of the lesson. `advance` is given the slide's number, from 1. */
export async function* slidesOn(projector, advance = () => projector.keyboard.press('PageDown')) {
  await projector.emulateMedia({ reducedMotion: 'reduce' });
  await projector.evaluate(() => {
    window.sent = {};
    window.bridge.subscribe((parts) => {
      Object.assign(window.sent, parts);
      window.onsent?.();
    });
  });
  for (let number = 1, before = null; before !== 1; number++) {
    const { share, ...shown } = await projector.evaluate(async (left) => {
      while (!window.sent.slide || window.sent.share === left)
        await new Promise((resolve) => (window.onsent = resolve));
      const { share, slide, form } = window.sent;
      return { share, heading: slide.heading, poll: form?.poll, tape: form?.tape };
    }, before);
    yield { number, ...shown };
    before = share;
    if (share < 1) await advance(number);
  }
}

/** In pixels at 1080p: for up to eight documents, and for more. */
export const SIZES = { few: { least: 32, sentence: 44 }, many: { least: 24, sentence: 32 } };

/**
 * What a designer would mend on the projector: text that is small, cut off or on top of other text. With `longNames`,
 * a title or a student's name may end in an ellipsis.
 */
export function faultsOn(projector, { least, sentence, longNames = false } = SIZES.few) {
  return projector.evaluate(
    async ([least, sentence, longNames]) => {
      // A figure learns its size in one frame, and is drawn in the next.
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const SENTENCES =
        'h1, .lead, .aside, .callout, .list, .prose, .formula, .passage, .sums, .choices bdi:not(.clipped), .worded';
      const slide = document.querySelector('.slide');
      const pixel = Math.min(innerWidth / 1920, innerHeight / 1080);
      const faults = new Set();
      const inked = [];
      const walker = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const node = walker.currentNode;
        const [element, text] = [node.parentElement, node.textContent.trim().slice(0, 40)];
        if (!text || element.closest('.unseen, title, desc') || !element.checkVisibility({ opacityProperty: true }))
          continue;
        const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
        if (size / pixel < (element.closest(SENTENCES) ? sentence : least) - 0.1)
          faults.add(`${Math.round(size / pixel)} px: ${text}`);

        const range = document.createRange();
        range.selectNode(node);
        for (const line of range.getClientRects()) {
          // A line's box is taller than its ink.
          const middle = (line.top + line.bottom) / 2;
          const box = { left: line.left, right: line.right, top: middle - size * 0.36, bottom: middle + size * 0.36 };
          for (let outer = element; outer !== slide.parentElement; outer = outer.parentElement) {
            const { overflowX, textOverflow } = getComputedStyle(outer);
            if (overflowX === 'visible' && !outer.matches('.fitted')) continue;
            const edge = outer.getBoundingClientRect();
            if (longNames && textOverflow === 'ellipsis')
              Object.assign(box, { left: Math.max(box.left, edge.left), right: Math.min(box.right, edge.right) });
            const beyond = [edge.left - box.left, box.right - edge.right, edge.top - box.top, box.bottom - edge.bottom];
            // The least part of a pixel is enough to bring in an ellipsis.
            if (Math.max(...beyond) > (textOverflow === 'ellipsis' ? 0.02 : 1)) faults.add(`cut off: ${text}`);
          }
          inked.push({ node, text, ...box });
        }
      }
      for (const [at, a] of inked.entries())
        for (const b of inked.slice(0, at)) {
          const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
          if (a.node !== b.node && across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
            faults.add(`${a.text} overlaps ${b.text}`);
        }
      for (const box of [document.documentElement, slide, ...slide.querySelectorAll('.fitted')])
        if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
          faults.add('it overflows');
      return [...faults].map((fault) => `${slide.querySelector('h1').textContent}: ${fault}`);
    },
    [least, sentence, longNames],
  );
}

/** On a Mac, Home and End scroll, and leave the caret where it is. */
export const caretTo = (field, place) =>
  field.evaluate((input, atEnd) => {
    input.focus();
    input.selectionStart = input.selectionEnd = atEnd ? input.value.length : 0;
  }, place === 'end');
