// The angles and the ruler, in pixels. Badges that would touch move only in the direction that means nothing.
import { range } from 'd3';
import type { Angles, Ruler } from '../../script/flat-figure.ts';
import { lineOf } from './lettering.ts';
import { boxAbout, moved, pathOf, type Pixel, rounded, type Size, span, within } from './screen.ts';

const RADIANS = Math.PI / 180;

export interface FlatDrawing {
  query: Pixel;
  /** The query's star is drawn round an exact match. */
  holding: boolean;
  badges: { item: number; at: Pixel; strong: boolean; line: string; chord: string }[];
  /** The query's ray or the ruler, and the scale's own lines. */
  base: string;
  scale: string;
  wedge: string;
  labels: { text: string; at: Pixel; anchor: 'start' | 'middle' | 'end'; role: 'tick' | 'query' | 'angle' }[];
}

/** Best first, each takes the first of its places that is free, and no nearer to the query than a winner is. */
function spaced(
  items: Angles['items'],
  query: Pixel,
  gap: number,
  placeOf: (at: number, step: number) => Pixel,
): Pixel[] {
  const taken: Pixel[] = [];
  let winning = -1;
  for (const [index, { at, strong }] of items.entries()) {
    const isHeld = index === 0 && at < 1e-6;
    const clear = items[0]!.at < 1e-6 ? 1.6 * gap : gap;
    const isFree = (place: Pixel) =>
      taken.every((other) => span(place, other) >= gap) &&
      span(place, query) >= clear &&
      (strong || span(place, query) > winning + 1);
    let step = 0;
    while (!isHeld && !isFree(placeOf(at, step))) step += gap / 8;
    taken.push(placeOf(at, step));
    if (strong) winning = Math.max(winning, span(taken.at(-1)!, query));
  }
  return taken;
}

/** With more items than this, the last are left out before the arc shrinks far. */
const FEW_ANGLES = 6;

function anglesDrawing({ query, items: all, ticks, chords }: Angles, { width, height }: Size, em: number): FlatDrawing {
  const widest = Math.max(90, ...ticks.map(({ at }) => at));
  const wayOf = (degrees: number): Pixel => [Math.cos(degrees * RADIANS), -Math.sin(degrees * RADIANS)];
  const behind = Math.max(0, -Math.cos(widest * RADIANS));

  function layOut(items: Angles['items'], radius: number) {
    const origin: Pixel = [
      Math.max(2 * em + behind * radius, (width - radius * (1 - behind)) / 2 - em),
      Math.min(height - 3.4 * em, (height + radius) / 2),
    ];
    const at = (degrees: number, reach: number) => moved(origin, wayOf(degrees), reach);
    const places = spaced(items, at(0, radius), 2.1 * em, (degrees, step) => at(degrees, radius + step));
    return { items, origin, radius, at, places };
  }
  const full = Math.min((width - 5 * em) / (1 + behind), height - 5.4 * em);
  const fits = ({ places }: ReturnType<typeof layOut>) =>
    places.every((place) => within(boxAbout(place, 2.3 * em), { width, height }));
  function largest(count: number): ReturnType<typeof layOut> {
    const shares = range(1, count > FEW_ANGLES ? 0.65 : 0.4, -0.06);
    const tries = shares.map((share) => layOut(all.slice(0, count), full * share));
    return tries.find(fits) ?? (count > 1 ? largest(count - 1) : tries.at(-1)!);
  }
  const { items, origin, radius, at, places } = largest(all.length);

  const arc = (to: number, reach: number) => pathOf([...range(0, to, 2), to].map((degrees) => at(degrees, reach)));
  const first = items[0]?.at ?? 0;
  const name = lineOf(`${query}`, width / em - 2);
  const isClear = (degrees: number) => items.every((item) => Math.abs(item.at - degrees) * RADIANS * radius > 1.1 * em);
  const reach = chords ? radius * 0.66 : radius - 2.3 * em;
  // A tick's label moves round the arc, clear of any ray that runs through it.
  const tickAt = (degrees: number) =>
    at(
      degrees +
        (degrees === 0 || !isClear(degrees)
          ? ((degrees === 0 || (degrees < 90 && !chords) ? 1.2 : -1.4) * em) / reach / RADIANS
          : 0),
      reach,
    );
  return {
    query: at(0, radius),
    holding: items.length > 0 && first < 1e-6,
    badges: items.map(({ item, strong }, index) => ({
      item,
      strong,
      at: places[index]!,
      line: pathOf([origin, places[index]!]),
      chord: chords ? pathOf([at(0, radius), at(items[index]!.at, radius)]) : '',
    })),
    base: pathOf([origin, at(0, radius)]),
    scale:
      arc(widest, radius) + ticks.map((tick) => pathOf([at(tick.at, radius), at(tick.at, radius - 0.6 * em)])).join(''),
    wedge: first > 1 ? `${arc(first, radius * 0.45)}L${origin.map(rounded)}Z` : '',
    labels: [
      ...ticks.map(
        ({ at: degrees, label }) =>
          ({ text: `${label}`, at: tickAt(degrees), anchor: 'middle', role: 'tick' }) as const,
      ),
      {
        text: name.text,
        at: [Math.min(width - (name.width * em) / 2, origin[0] + radius), origin[1] + 2.5 * em],
        anchor: 'middle',
        role: 'query',
      },
    ],
  };
}

function rulerDrawing({ query, items, ticks }: Ruler, { width, height }: Size, em: number): FlatDrawing {
  const [left, right, level] = [2.2 * em, width - 1.6 * em, height * 0.62];
  const longest = Math.max(1e-9, ...[...items, ...ticks].map(({ at }) => at));
  const x = (at: number) => left + ((right - left) * at) / longest;
  const places = spaced(items, [left, level], 2.1 * em, (at, step) => [x(at), level - step]);
  return {
    query: [left, level],
    holding: items.length > 0 && items[0]!.at < 1e-6,
    badges: items
      .map(({ item, strong, at }, index) => ({
        item,
        strong,
        at: places[index]!,
        line: pathOf([[x(at), level], places[index]!]),
        chord: '',
      }))
      // Many ties make a pile that is higher than the figure.
      .filter(({ at: [, y] }) => y >= em),
    base: pathOf([
      [left, level],
      [right, level],
    ]),
    scale: ticks
      .map(({ at }) =>
        pathOf([
          [x(at), level],
          [x(at), level + 1.5 * em],
        ]),
      )
      .join(''),
    wedge: '',
    labels: [
      ...ticks.map(
        ({ at, label }) =>
          ({ text: `${label}`, at: [x(at), level + 2.4 * em], anchor: 'middle', role: 'tick' }) as const,
      ),
      {
        text: lineOf(`${query}`, width / em - 2).text,
        at: [left - em, level + 4 * em],
        anchor: 'start',
        role: 'query',
      },
    ],
  };
}

export function flatDrawingOf(figure: Angles | Ruler, size: Size, fontSize: number): FlatDrawing {
  return figure.kind === 'angles' ? anglesDrawing(figure, size, fontSize) : rulerDrawing(figure, size, fontSize);
}
