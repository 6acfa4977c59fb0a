/** Pixels from the top left of a figure. */
export type Pixel = readonly [x: number, y: number];

export type Segment = readonly [from: Pixel, to: Pixel];

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxAbout([x, y]: Pixel, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function overlap(a: Box, b: Box, gap = 0): boolean {
  return a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom + gap && b.top < a.bottom + gap;
}

export function within(box: Box, { width, height }: Size): boolean {
  return box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
}

export function crosses(segment: Segment, box: Box): boolean {
  const x = segment[0][0];
  const y = segment[0][1];
  const across = segment[1][0] - x;
  const down = segment[1][1] - y;
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  // They miss if they can be told apart along x, along y, or at right angles to the segment.
  const apartX = 2 * x + across - box.left - box.right;
  const apartY = 2 * y + down - box.top - box.bottom;
  return (
    Math.abs(apartX) < width + Math.abs(across) &&
    Math.abs(apartY) < height + Math.abs(down) &&
    Math.abs(apartX * down - apartY * across) <= width * Math.abs(down) + height * Math.abs(across)
  );
}

export function meet(a: Segment, b: Segment): boolean {
  const side = ([from, to]: Segment, [x, y]: Pixel) =>
    (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
  return side(a, b[0]) * side(a, b[1]) < 0 && side(b, a[0]) * side(b, a[1]) < 0;
}

export function span(from: Pixel, to: Pixel): number {
  // Math.hypot is many times slower, and every frame asks hundreds of times.
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
}

/** The way from one pixel to another, of length 1. Upwards when they coincide. */
export function heading(from: Pixel, to: Pixel): Pixel {
  const size = span(from, to);
  return size < 1e-6 ? [0, -1] : [(to[0] - from[0]) / size, (to[1] - from[1]) / size];
}

export function moved([x, y]: Pixel, way: Pixel, by: number): Pixel {
  return [x + way[0] * by, y + way[1] * by];
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function pathOf(pixels: readonly Pixel[]): string {
  let path = '';
  for (const pixel of pixels) path += `${path ? 'L' : 'M'}${rounded(pixel[0])},${rounded(pixel[1])}`;
  return path;
}

export function arrowhead(tip: Pixel, way: Pixel, size: number): string {
  const base = moved(tip, way, -size);
  const side: Pixel = [-way[1], way[0]];
  return `${pathOf([tip, moved(base, side, size * 0.4), moved(tip, way, -size * 0.78), moved(base, side, -size * 0.4)])}Z`;
}
