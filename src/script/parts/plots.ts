import { figure } from '../../base/format/numbers.ts';
import type { Text } from '../../base/format/phrase.ts';
import { quoted, shortened } from '../../base/format/strings.ts';
import { distance, isZero, ORIGIN, type Point } from '../../base/vectors/vector.ts';
import { audienceTurn, standing } from '../../engine/floor/plan.ts';
import type { Stage } from '../../engine/lesson.ts';
import { querySpot, spotIn, tapeReading } from '../../engine/positions.ts';
import { type QueryResult, ranking } from '../../engine/query.ts';
import type { Item } from '../../engine/space.ts';
import type { Figure } from '../slide.ts';
import { CROWD, type Link, type Marker, type Plot, type PlotAxis } from '../plot.ts';
import { coordinatesIn, gapText } from './spots.ts';

export const markerId = (item: Pick<Item, 'number'>) => `item-${item.number}`;

export function itemMarkers(
  stage: Stage,
  items: readonly Item[] = stage.space.items,
  holders: ReadonlyMap<number, string> = new Map(),
): Marker[] {
  return items.map((item) => ({
    id: markerId(item),
    kind: 'item',
    number: item.number,
    point: spotIn(stage, item)?.point ?? ORIGIN,
    label: item.kind === 'document' ? item.title || item.label : item.label,
    detail: holders.get(item.number) ?? coordinatesIn(stage, item.vector),
  }));
}

/** For the back row: a document is known by its badge, unless it is one of the `named`. */
export function plainMarkers(
  stage: Stage,
  items: readonly Item[] = stage.space.items,
  named: readonly Item[] = [],
): Marker[] {
  return itemMarkers(stage, items).map(({ detail, ...marker }, at) =>
    items[at]!.kind === 'document' && !named.includes(items[at]!) ? { ...marker, label: '' } : marker,
  );
}

export type PlotLayer = Partial<Pick<Plot, 'markers' | 'cloud' | 'links' | 'triangles' | 'noTwine' | 'verdict'>>;

/** The query, and a measured line to each of the `nearest`. Under a heading that names it, it needs no `name`. */
export function queryLayer(
  stage: Stage,
  result: QueryResult,
  nearest: readonly Item[] = [],
  name: Text = result.text,
): PlotLayer {
  const label = name && quoted(shortened(name, 32));
  if (isZero(result.vector)) return { markers: [{ id: 'query', kind: 'query', point: ORIGIN, label }] };

  const spot = querySpot(stage, result);
  const point = spot ?? standing(stage.plan, result.vector, 'unit') ?? ORIGIN;
  const links = nearest.flatMap((item): Link[] => {
    const metres = tapeReading(stage, result, item);
    if (metres === null || metres < 0.005) return [];
    return [{ kind: 'measure', from: 'query', to: markerId(item), label: gapText(stage, metres) }];
  });
  const ranked = spot ? ranking(result, stage.measure) : [];
  const idsOf = (first: boolean) =>
    ranked.filter(({ rank }) => (rank === 1) === first).map(({ item }) => markerId(item));
  return {
    markers: [{ id: 'query', kind: spot ? 'query' : 'direction', point, label }],
    links: links.slice(0, 4),
    ...(ranked.length > 0 && { verdict: { winners: idsOf(true), others: idsOf(false) } }),
  };
}

export const corner = (id: string, point: Point): Marker => ({ id, kind: 'corner', point, label: '' });

/** The line between two markers as the long side of two right triangles: one level, and one upright. */
export function trianglesBetween(stage: Stage, one: Marker, other: Marker): PlotLayer {
  const [low, high] = one.point[2] <= other.point[2] ? [one, other] : [other, one];
  const [[x, y, height], to] = [low.point, high.point];
  const [turn, foot] = [corner('turn', [to[0], y, height]), corner('foot', [to[0], to[1], height])];
  const count = (metres: number) => figure(Math.abs(metres) / stage.plan.metresPerUnit, 2);
  const side = (from: Marker, end: Marker, metres: number): Link[] =>
    Math.abs(metres) > 1e-9 ? [{ kind: 'side', from: from.id, to: end.id, label: count(metres) }] : [];
  return {
    markers: [turn, foot],
    links: [
      ...side(low, turn, to[0] - x),
      ...side(turn, foot, to[1] - y),
      ...side(foot, high, to[2] - height),
      { kind: 'measure', from: low.id, to: high.id, label: count(distance(low.point, to)) },
    ],
    triangles: [
      [low.id, turn.id, foot.id],
      [low.id, foot.id, high.id],
    ],
    noTwine: true,
  };
}

function axesOf({ plan, form }: Stage, markers: readonly Marker[]): PlotAxis[] {
  const { pitch, perMark } = plan.tape;
  const longest = pitch * Math.max(...plan.axes.map((axis) => axis.to - axis.from));
  // A floor far larger than the sphere gets a coarser grid.
  const quarter = Math.ceil(longest / plan.unitTwine / 6) / 4;
  const [step, worth] = form === 'raw' ? [pitch, perMark] : [plan.unitTwine * quarter, quarter];
  return plan.axes.map((axis, at) => {
    // The grid grows for a marker beyond the tape, but not so far that the class shrinks to a dot.
    const limit = 2.5 * longest;
    const beyond = markers.map((marker) => Math.max(-limit, Math.min(limit, marker.point[at]!)));
    const from = Math.min(axis.from, Math.floor(Math.min(0, ...beyond) / pitch + 1e-6)) * pitch;
    const to = Math.max(
      axis.to * pitch,
      Math.ceil(Math.max(0, ...beyond) / pitch - 1e-6) * pitch,
      form === 'unit' ? plan.unitTwine : 0,
    );
    const first = Math.ceil(from / step - 1e-6);
    const marks = Array.from({ length: Math.floor(to / step + 1e-6) - first + 1 }, (_, index) => first + index);
    const labelled = (mark: number) => form === 'raw' || mark % 2 === 0;
    return {
      name: axis.name,
      from,
      to,
      ticks: marks.map((mark) => ({
        at: mark * step || 0,
        value: mark * worth,
        label: labelled(mark) ? figure(mark * worth, 5) : '',
      })),
    };
  });
}

export function plotOf(stage: Stage, ...layers: PlotLayer[]): Plot {
  const drawn = layers.flatMap((layer) => layer.markers ?? []);
  // Whatever is in focus is being compared with the query, so the query never recedes.
  const focused = drawn.some((marker) => marker.focus);
  const markers = drawn.map((marker) => (focused && marker.id === 'query' ? { ...marker, focus: true } : marker));
  return {
    ...Object.assign({}, ...layers),
    axes: axesOf(stage, markers),
    markers,
    links: layers.flatMap((layer) => layer.links ?? []),
    turn: audienceTurn(stage.plan),
    ...(stage.form === 'unit' && { sphere: stage.plan.unitTwine }),
  };
}

export function focusOn(markers: readonly Marker[], items: readonly Pick<Item, 'number'>[]): Marker[] {
  const ids = new Set(items.map(markerId));
  return markers.map((marker) => (ids.has(marker.id) ? { ...marker, focus: true } : marker));
}

/** The empty floor beyond `reach` is cut away, so that what matters fills the picture. By default that is the sphere. */
export function closeUp(plot: Plot, reach = plot.sphere && plot.sphere * 1.1): Plot {
  if (reach === undefined) return plot;
  const axes = plot.axes.map((axis) => ({
    ...axis,
    from: Math.max(axis.from, -reach),
    to: Math.min(axis.to, reach),
    ticks: axis.ticks.filter((tick) => Math.abs(tick.at) <= reach + 1e-9),
  }));
  return { ...plot, axes };
}

/** The floor with everybody on it, and whatever else the step adds. Lines from the origin are drawn where direction counts. */
export function floorFigure(stage: Stage, ...layers: PlotLayer[]): Figure & { kind: 'plot' } {
  const own = layers.some(({ markers }) => markers?.some(({ kind }) => kind === 'item'));
  const noTwine = stage.form === 'raw' || (!own && stage.space.items.length > CROWD);
  const everybody = { markers: own ? [] : plainMarkers(stage), noTwine };
  return { kind: 'plot', plot: closeUp(plotOf(stage, everybody, ...layers)) };
}
