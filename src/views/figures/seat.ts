// The camera for a plot: the seat in the audience from which its picture tells the truth.
import { cross, max, min, range, sort } from 'd3';
import { distance } from '../../base/vectors/vector.ts';
import type { Figure } from '../../script/slide.ts';
import { CROWD, type Plot } from '../../script/plot.ts';
import { RESTING, type Seat, seatOf, viewpointOf } from './camera.ts';
import { MARGIN } from './drawing.ts';
import { isSolid, spotKey } from './fan.ts';
import { pinsOf } from './pins.ts';
import { extentOf, type MarkerState, onAxis, plotStateOf } from './plot-state.ts';
import { projectionOf } from './projection.ts';
import { boxAbout, crosses, type Pixel, span } from './screen.ts';

/** The plot's half of a slide. Only the proportions matter. */
const [SIZE, FONT] = [{ width: 960, height: 830 }, 32];
const BADGE = 1.84 * FONT;

/** The winner must be nearer than the rest by this factor, or by half of its true lead if that is less. */
const LEAD = 1.15;
/** A gap that is drawn at less than this share of its length looks close. */
const FORESHORTENED = 0.6;
/** Past this many markers, some are bound to be hidden from every seat. */
const FEW_MARKERS = 12;
/** Degrees of turning that are worth less than one fault. */
const FAULT = 400;

// From behind the tapes or under the floor, the room would look mirrored.
const seatsEvery = (degrees: number): Seat[] =>
  cross(range(-80, 81, degrees), range(15, 86, degrees), (aside, elevation) => ({ aside, elevation }));

function judgeOf(plot: Plot) {
  const state = plotStateOf(plot);
  const solid = state.markers.filter((marker) => isSolid(marker) && !marker.holding);
  const byId = (ids: readonly string[] = []) => state.markers.filter(({ id }) => ids.includes(id));
  const [query] = plot.verdict ? byId(['query']) : [];
  const [winners, others] = [byId(plot.verdict?.winners), byId(plot.verdict?.others)];
  const watched = solid.length > FEW_MARKERS ? [...byId(['query']), ...winners] : solid;
  const pairs = cross(watched, solid).filter(([a, b]) => a.id !== b.id && spotKey(a) !== spotKey(b));
  const raised = solid.length > 3 ? [] : solid.filter(({ point }) => point[2] > 0);
  const sides = state.links.map(({ from, to }) => byId([from, to])).filter((ends) => ends.length === 2);

  /** How many things mislead from a seat. It is Infinity when the picture contradicts the verdict. */
  return function faultsFrom(seat: Seat, most: number): number {
    const shot = { ...viewpointOf(RESTING, { turn: plot.turn, flat: plot.axes.length < 3, seat }), leeway: 0 };
    const projection = projectionOf(state, shot, SIZE, FONT * MARGIN);
    const pixels = new Map(state.markers.map((marker) => [marker, projection.project(marker.point)]));
    const drawn = (a: MarkerState, b: MarkerState) => span(pixels.get(a)!, pixels.get(b)!);
    const whole = (a: MarkerState, b: MarkerState) => distance(a.point, b.point) * projection.scale;
    const looksClose = (a: MarkerState, b: MarkerState) => drawn(a, b) < FORESHORTENED * whole(a, b);

    if (query && others.some((other) => looksClose(query, other))) return Infinity;
    let faults = sides.filter(([a, b]) => looksClose(a!, b!)).length * 2;
    for (const [a, b] of pairs) {
      if (drawn(a, b) < Math.min(1.1 * BADGE, 0.8 * whole(a, b))) faults += 1;
      else if (drawn(a, b) < Math.min(2.5 * BADGE, 0.4 * whole(a, b))) faults += 0.1;
    }
    // A raised marker that is drawn over a tape seems to lie along it.
    const tapes = [0, 1].map(
      (axis) => extentOf(state, axis).map((at) => projection.project(onAxis(axis, at))) as [Pixel, Pixel],
    );
    faults +=
      0.1 *
      raised.filter((marker) => tapes.some((tape) => crosses(tape, boxAbout(pixels.get(marker)!, 1.3 * BADGE)))).length;
    if (!query || others.length === 0 || faults > most) return faults;
    if (max(winners, (winner) => drawn(query, winner))! > min(others, (other) => drawn(query, other))!) return Infinity;

    // Badges that touch are nudged apart, so it is their final places that must agree.
    const pins = new Map(pinsOf(state, projection, SIZE, FONT).map(({ id, at }) => [id, at]));
    const shown = ({ id }: MarkerState) => span(pins.get(query.id)!, pins.get(id)!);
    const lead = min(others, (other) => whole(query, other))! / (whole(query, winners[0]!) || 1e-9);
    return max(winners, shown)! * Math.min(LEAD, (1 + lead) / 2) < min(others, shown)! ? faults : Infinity;
  };
}

function search(plot: Plot): Seat | null {
  const usual = seatOf('perspective', { turn: plot.turn, flat: plot.axes.length < 3 });
  const turning = ({ aside, elevation }: Seat) => Math.hypot(aside - usual.aside, 1.5 * (elevation - usual.elevation));
  const faultsFrom = judgeOf(plot);
  let best = { seat: null as Seat | null, cost: Infinity };
  // Each seat takes long to judge with a crowd, so fewer are tried.
  for (const seat of [usual, ...sort(seatsEvery(plot.markers.length > CROWD ? 10 : 5), turning)]) {
    if (turning(seat) >= best.cost) break;
    const cost = turning(seat) + FAULT * faultsFrom(seat, (best.cost - turning(seat)) / FAULT);
    if (cost < best.cost) best = { seat, cost };
  }
  return best.seat;
}

const chosen = new Map<string, Seat | null>();

/**
 * The seat nearest to the usual one from which the winner is drawn nearest, nothing far looks close and no marker hides
 * another. There is none when the first two cannot be had.
 */
export function seatFor(plot: Plot): Seat | null {
  const { markers, axes, links, verdict, sphere, turn } = plot;
  const shape = [
    markers.map(({ id, kind, point }) => [id, kind, point]),
    axes.map(({ from, to }) => [from, to]),
    links.map(({ from, to }) => [from, to]),
  ];
  const key = JSON.stringify([shape, verdict, sphere, turn]);
  if (chosen.size > 500) chosen.clear();
  if (!chosen.has(key)) chosen.set(key, search(plot));
  return chosen.get(key)!;
}

/** The figure itself, or its stand-in when no seat serves. */
export function truthful(figure: Figure): Figure {
  return figure.kind === 'plot' && figure.standIn && !seatFor(figure.plot) ? figure.standIn : figure;
}
