/**
 * What cannot be read or reached on the console, or in its open dialog: anything beyond an edge that does not scroll
 * up and down, anything on top of something else, a name that is cut to nothing, and a screen's title if it is cut at all.
 */
export function cutOffIn(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const root = document.querySelector('dialog[open]') ?? document.body;
    const isShown = (element) =>
      !element.closest('.unseen, svg, .slide, select *, textarea *') &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const things = [...root.querySelectorAll('button, input, select, textarea')]
      .filter(isShown)
      .map((element) => ({ element, boxes: [element.getBoundingClientRect()], from: element.parentElement }));
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, textContent: text } = walker.currentNode;
      if (!text.trim() || element.matches('textarea') || !isShown(element)) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      // A line's box is taller than its ink.
      const boxes = [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2),
      );
      things.push({ element, boxes, from: element, text });
    }

    const faults = new Set();
    const inSight = [];
    for (const { element, boxes, from, text } of things) {
      const name = (text ?? element.ariaLabel ?? (element.textContent || element.outerHTML)).trim().slice(0, 40);
      for (let { left, right, top, bottom } of boxes) {
        let scrolls = false;
        for (let outer = from; outer; outer = outer === root ? document.documentElement : outer.parentElement) {
          const style = getComputedStyle(outer);
          const isWindow = outer === document.documentElement;
          if (style.overflowX === 'visible' && !isWindow) continue;
          const edge = isWindow ? new DOMRect(0, 0, innerWidth, innerHeight) : outer.getBoundingClientRect();
          const elides = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
          scrolls ||= style.overflowY === 'auto' && outer.clientHeight > 40;
          const across = Math.max(edge.left - left, right - edge.right);
          const down = scrolls ? 0 : Math.max(edge.top - top, bottom - edge.bottom);
          const isEnough = elides && edge.width > 40 && !outer.closest('.frame > header .title');
          if (Math.max(across, down) > 1 && !isEnough) faults.add(`cut off: ${name}`);
          [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
          [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
          if (isWindow || right <= left) break;
        }
        inSight.push({ element, name, left, right, top, bottom });
      }
    }
    // A notice or a row's own button floats over the rest on purpose.
    const floats = (element) =>
      element !== root &&
      (/absolute|fixed|sticky/.test(getComputedStyle(element).position) || floats(element.parentElement));
    const laid = inSight.filter(({ element }) => !floats(element));
    for (const [at, a] of laid.entries())
      for (const b of laid.slice(0, at)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1 && !a.element.contains(b.element) && !b.element.contains(a.element))
          faults.add(`${a.name} overlaps ${b.name}`);
      }
    return [...faults];
  });
}
