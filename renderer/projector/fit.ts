const LEAST = 0.4;

/** Measured finely, since the least part of a pixel is enough to bring in an ellipsis. */
function isElided(name: Element): boolean {
  if (getComputedStyle(name).textOverflow !== 'ellipsis') return false;
  const text = document.createRange();
  text.selectNodeContents(name);
  return text.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.01;
}

/**
 * Sets the element's `--scale` to the largest, up to `most`, at which nothing spills out of it. Built-in slides never go
 * under 1. This is for long texts, large classes and wordier languages.
 */
export function fit(element: HTMLElement, most: number): void {
  for (let scale = most; scale > LEAST; scale = scale > 1 ? Math.max(1, scale - 0.1) : scale * 0.94) {
    element.style.setProperty('--scale', `${scale}`);
    // A name is cut short only once there is no room to spare.
    const parts = scale > 1 ? [...element.querySelectorAll('bdi, .name:not(.unseen), th span')] : [];
    const spills = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    if (!spills && !parts.some(isElided)) return;
  }
}
