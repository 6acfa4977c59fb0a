import { groups, least, range, sum } from 'd3';
import { clamped } from './camera.ts';
import type { LabelLine } from './lettering.ts';
import {
  boxAbout,
  crosses,
  meet,
  moved,
  overlap,
  within,
  type Box,
  type Pixel,
  type Segment,
  type Size,
} from './screen.ts';

/** In ems. */
export const LINE_HEIGHT = 1.2;

/** Something that wants a label. */
export interface Caption {
  key: string;
  /** How it is drawn: `axis-0`, `item`, `measure` and so on. */
  role: string;
  at: Pixel;
  /** The radius of the thing labelled. */
  clearance: number;
  /** In ems: how far off the label can stand and need no leader. */
  nearby: number;
  /** The side on which the label would like to stand. */
  toward: Pixel;
  /** From the fullest to the shortest. */
  wordings: LabelLine[][];
  /** Lower ranks choose first. */
  rank: number;
  /** Keeps its fullest wording even when the plot is crowded. */
  favoured: boolean;
  opacity: number;
}

export interface PlacedLabel extends Pick<Caption, 'key' | 'role' | 'opacity'> {
  lines: string[];
  box: Box;
  align: 'start' | 'middle' | 'end';
  leader?: Segment;
}

/** Where each label stood in the last frame, or null if it had no room. */
export type Places = ReadonlyMap<string, Place | null>;

interface Place {
  slot: number;
  wording: number;
  cost: number;
}

export interface LabelArea extends Size {
  fontSize: number;
  /** Never covered. */
  badges: Box[];
  /** Tick labels and the origin. */
  ticks: Box[];
  /** Covered only for want of anywhere better. */
  lines: Segment[];
}

/** Past this cost, a label does more harm than good. */
const TOLERABLE = 8;
/** More labels than this are a crowd. */
export const FEW = 20;

// Sixteen ways round each of six rings. `out` is in ems, and past the first ring a label has a leader.
const SLOTS = [0, 1.1, 2.4, 4, 7, 10.5].flatMap((out) =>
  range(16).map((step) => ({ out, way: [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)] as Pixel })),
);

function labelAt(caption: Caption, { slot, wording }: Omit<Place, 'cost'>, fontSize: number): PlacedLabel {
  const { out, way } = SLOTS[slot]!;
  const lines = caption.wordings[wording]!;
  const width = fontSize * Math.max(lines[0]!.width, lines[1]?.width ?? 0);
  const height = fontSize * LINE_HEIGHT * lines.length;
  // The box touches a square about the thing labelled, at the edge or corner that faces it.
  const reach =
    (caption.clearance + fontSize * (0.25 - 0.4 * Math.abs(way[0] * way[1]))) /
    Math.max(Math.abs(way[0]), Math.abs(way[1]));
  const [x, y] = moved(caption.at, way, reach + out * fontSize);
  const lean = (value: number) => clamped(value * 1.5, -1, 1) / 2;
  return {
    key: caption.key,
    role: caption.role,
    opacity: caption.opacity,
    lines: lines.map((line) => line.text),
    box: boxAbout([x + lean(way[0]) * width, y + lean(way[1]) * height], width, height),
    align: way[0] > 0.5 ? 'start' : way[0] < -0.5 ? 'end' : 'middle',
    leader:
      out > caption.nearby
        ? [moved(caption.at, way, caption.clearance), moved([x, y], way, -0.1 * fontSize)]
        : undefined,
  };
}

function isOwn(badge: Box, { at }: Caption): boolean {
  return at[0] > badge.left && at[0] < badge.right && at[1] > badge.top && at[1] < badge.bottom;
}

function isFree(
  { box, leader }: PlacedLabel,
  caption: Caption,
  page: LabelArea,
  others: PlacedLabel[],
  gap: number,
): boolean {
  // With no leader, a label beside two markers could belong to either.
  const berth = leader || caption.favoured ? gap / 2 : gap * 2;
  return (
    within(box, page) &&
    !page.badges.some((badge) => overlap(box, badge, berth) && (overlap(box, badge) || !isOwn(badge, caption))) &&
    !page.ticks.some((tick) => overlap(box, tick, gap / 2)) &&
    !others.some(
      (other) =>
        overlap(box, other.box, gap) ||
        (leader && crosses(leader, other.box)) ||
        (other.leader && crosses(other.leader, box)),
    )
  );
}

/** What makes a label hard to read or to match with its marker. */
function clutter({ box, leader }: PlacedLabel, caption: Caption, page: LabelArea, others: PlacedLabel[]): number {
  let cost = 0;
  for (const line of page.lines) if (cost < 5 && crosses(line, box)) cost += 1.3;
  for (const badge of page.badges) {
    if (isOwn(badge, caption)) continue;
    if (leader && crosses(leader, badge)) cost += 8;
    if (overlap(box, badge, page.fontSize * 0.6)) cost += 1.5;
  }
  if (!leader) return cost;
  for (const tick of page.ticks) if (crosses(leader, tick)) cost += 4;
  for (const other of others) if (other.leader && meet(leader, other.leader)) cost += 8;
  return cost;
}

function bestPlace(
  caption: Caption,
  fullest: number,
  page: LabelArea,
  others: PlacedLabel[],
  last?: Place | null,
): Place | null {
  const tolerable = caption.favoured ? Infinity : page.badges.length > FEW ? TOLERABLE : 1.5 * TOLERABLE;
  for (let wording = Math.min(fullest, caption.wordings.length - 1); wording < caption.wordings.length; wording++) {
    let best = null;
    let lowest = tolerable;
    for (let slot = 0; slot < SLOTS.length; slot++) {
      const { out, way } = SLOTS[slot]!;
      const turned = 1 - way[0] * caption.toward[0] - way[1] * caption.toward[1];
      const dislike = out * 1.2 + turned * 0.6 + (slot % 4 ? 0.3 : 0) - (slot === last?.slot ? 0.7 : 0);
      if (dislike >= lowest) continue;
      const label = labelAt(caption, { slot, wording }, page.fontSize);
      // A new place needs more room than a kept one, so that a label does not hop to and fro.
      if (!isFree(label, caption, page, others, page.fontSize * 0.3)) continue;
      const cost = dislike + clutter(label, caption, page, others);
      if (cost < lowest) [best, lowest] = [{ slot, wording, cost }, cost];
    }
    if (best) return best;
  }
  return null;
}

function arrange(captions: Caption[], page: LabelArea, last: Places, moving: boolean, fullest: number) {
  const labels: PlacedLabel[] = [];
  const places = new Map<string, Place | null>();
  const put = (caption: Caption, place: Place | null) => {
    places.set(caption.key, place);
    if (place) labels.push(labelAt(caption, place, page.fontSize));
  };
  const ranks = groups(captions, (caption) => caption.rank).sort(([a], [b]) => a - b);
  for (const [, equals] of ranks) {
    for (const caption of moving ? equals : []) {
      const place = last.get(caption.key);
      if (place === null && !caption.favoured) put(caption, null);
      if (!place || !caption.wordings[place.wording]) continue;
      if (isFree(labelAt(caption, place, page.fontSize), caption, page, labels, page.fontSize * 0.06))
        put(caption, place);
    }
    for (const caption of equals.filter(({ key }) => !places.has(key))) {
      const place = last.get(caption.key);
      if (moving && place && captions.length > FEW && !caption.favoured) put(caption, null);
      else
        put(
          caption,
          bestPlace(caption, moving && place ? place.wording : caption.favoured ? 0 : fullest, page, labels, place),
        );
    }
  }
  return { labels, places };
}

/**
 * While the plot is `moving`, a label keeps its place for as long as that is free. Then it moves, or in a crowd it
 * goes, and one that has gone stays away: nothing flickers. At rest each takes the best place that it can.
 */
export function placeLabels(captions: Caption[], page: LabelArea, last: Places, moving: boolean) {
  const few = captions.length <= FEW;
  if (moving) return arrange(captions, page, last, true, few ? 0 : 1);
  // So many never all have room for their fullest wording, and finding that out takes two frames.
  if (captions.length > 2 * FEW) return arrange(captions, page, last, false, 1);
  // An early label can take the only good place of a later one, so a few are tried in every rotation.
  const orders = range(few ? captions.length : 1).map((first) => [
    ...captions.slice(first),
    ...captions.slice(0, first),
  ]);
  const full = least(
    orders.map((order) => arrange(order, page, last, false, 0)),
    ({ places }) =>
      sum(captions, ({ key, favoured }) => {
        const place = places.get(key);
        return place ? place.cost + place.wording * 4 : favoured ? 1000 : 100;
      }),
  );
  return full?.labels.length === captions.length ? full : arrange(captions, page, last, false, 1);
}
