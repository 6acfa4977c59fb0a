import { fitForXml } from '../../src/base/format/xml.ts';

/** What decides a figure's look. Each is written out only where it differs from the parent's. */
const INHERITED = [
  ...['fill', 'fill-opacity', 'fill-rule', 'paint-order', 'visibility'],
  ...['stroke', 'stroke-opacity', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'],
  ...['font-family', 'font-size', 'font-style', 'font-weight', 'font-variant-numeric', 'letter-spacing'],
  ...['text-anchor', 'text-rendering', 'dominant-baseline', 'direction'],
];

/** These are not inherited, so each is written out where it differs from its usual value. */
const OWN = { opacity: '1', 'vector-effect': 'none', 'text-decoration-line': 'none' };

/** Drawing programs know plain colours only, and a mixed one is computed as `color(srgb …)`. */
function plain(value: string): string {
  return value.replace(/color\(srgb ([^)/]+)(?:\/ ([^)]+))?\)/, (_, channels: string, alpha?: string) => {
    const bytes = channels.trim().split(' ');
    const rgb = bytes.map((channel) => Math.round(Number(channel) * 255)).join(', ');
    return alpha ? `rgba(${rgb}, ${alpha})` : `rgb(${rgb})`;
  });
}

function resolve(source: Element, copy: Element, inherited?: CSSStyleDeclaration): void {
  const style = getComputedStyle(source);
  const usual = [...INHERITED.map((name) => [name, inherited?.getPropertyValue(name)]), ...Object.entries(OWN)];
  const rules = usual.flatMap(([name, value]) => {
    const own = style.getPropertyValue(name!);
    // An attribute left behind could name a variable that the file does not have.
    copy.removeAttribute(name!);
    return own === value ? [] : `${name}:${plain(own)}`;
  });
  if (style.display === 'none') rules.push('display:none');
  for (const name of ['class', 'style']) copy.removeAttribute(name);
  if (rules.length > 0) copy.setAttribute('style', rules.join(';'));
  for (const node of [...copy.childNodes]) if (node instanceof Comment) node.remove();
  [...source.children].forEach((child, index) => resolve(child, copy.children[index]!, style));
}

/** The colour behind the figure, without which a dark theme's lettering would be lost on white. */
function groundOf(element: Element): string {
  const colour = getComputedStyle(element).backgroundColor;
  if (colour !== 'rgba(0, 0, 0, 0)') return plain(colour);
  return element.parentElement ? groundOf(element.parentElement) : 'white';
}

const FAMILY = 'Atkinson Hyperlegible Next Variable';

/** The typeface in three subsets. Within one family, the last is tried first. */
export async function fontFaces(families = [FAMILY, FAMILY, FAMILY]): Promise<string> {
  const subsets = await Promise.all([
    import('@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-extra-wght-normal.woff2?inline'),
    import('@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-wght-normal.woff2?inline'),
    import('@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?inline'),
  ]);
  return families
    .map((family, at) => `@font-face{font-family:'${family}';font-weight:200 800;src:url(${subsets[at]!.default})}`)
    .join('');
}

function element(name: string, attributes: Record<string, string | number>, text = ''): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** A figure that is on the page, as a file that needs nothing else. */
export async function svgFile(svg: SVGSVGElement): Promise<string> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  resolve(svg, copy);
  const { width, height } = svg.getBoundingClientRect();
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const { x, y } = svg.viewBox.baseVal;
  copy.prepend(
    element('title', {}, svg.ariaLabel ?? ''),
    element('rect', { x, y, width: '100%', height: '100%', fill: groundOf(svg), stroke: 'none' }),
    element('style', {}, await fontFaces()),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${fitForXml(new XMLSerializer().serializeToString(copy))}\n`;
}

/**
 * An image waits only for the subset that is tried first. Left to ask for the others as it is being drawn, it would show
 * no text at all, so it is given some hidden text that needs them from the start.
 */
export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const early = `<style>${await fontFaces(['signs', 'accents'])}</style>
    <g style="visibility:hidden"><text style="font-family:signs">≈</text><text style="font-family:accents">ł</text></g>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(/<\/svg>\s*$/, `${early}</svg>`))}`;
  await image.decode();
  return image;
}

/** A part of an image, or all of it. */
export async function pngOf(
  image: HTMLImageElement,
  scale: number,
  { x, y, width, height } = { x: 0, y: 0, width: image.width, height: image.height },
): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext('2d')!.drawImage(image, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

export async function pngFile(svg: SVGSVGElement, scale = 2): Promise<Uint8Array> {
  return pngOf(await imageOf(await svgFile(svg)), scale);
}
