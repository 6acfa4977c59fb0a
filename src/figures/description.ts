import { least } from 'd3';
import { counted, figure, listed } from '../phrases.ts';
import type { Marker, Plot, PlotAxis } from './plot.ts';

const KINDS = { item: '', ghost: 'Outline of ', query: 'Query: ', direction: 'Direction: ', target: 'Target: ' };

/** What a viewer would read off the axis. Undefined if its ticks are not numbers. */
function reading({ ticks }: PlotAxis, metres: number): number | undefined {
  const last = least(
    ticks.filter((tick) => tick.label),
    (tick) => -Math.abs(tick.at),
  );
  const value = last && (metres * Number(last.label.replace('−', '-'))) / last.at;
  return Number.isFinite(value) ? value : undefined;
}

function nameOf({ number, label }: Marker): string {
  return number === undefined ? label : `number ${number}${label && `, ${label}`}`;
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** The plot in words, for a screen reader. */
export function descriptionOf({ axes, markers, links, sphere }: Plot) {
  const names = listed(axes.map((axis) => axis.name));
  const contents = [markers.length > 0 ? counted(markers.length, 'marker') : 'no markers'];
  if (sphere) contents.push(axes.length > 2 ? 'the unit sphere' : 'the unit circle');
  const place = ({ point }: Marker) =>
    axes.map((axis, index) => {
      const value = reading(axis, point[index]!);
      return `${axis.name} ${value === undefined ? `${figure(point[index]!, 2)} m` : figure(value, 2)}`;
    });
  return {
    summary: `${axes.length > 2 ? '3D' : 'Flat'} plot of ${names}, with ${listed(contents)}.`,
    markers: markers.map((marker) => {
      const notes = [marker.detail, marker.focus && 'in focus'].filter(Boolean).map((note) => `; ${note}`);
      const where = `${marker.kind === 'direction' ? 'towards' : 'at'} ${place(marker).join(', ')}`;
      return { id: marker.id, text: sentence(`${KINDS[marker.kind]}${nameOf(marker)}, ${where}${notes.join('')}`) };
    }),
    links: links.flatMap(({ from, to, kind, label }) => {
      const [start, end] = [from, to].map((id) => markers.find((marker) => marker.id === id));
      if (!start || !end) return [];
      const ends = `from ${nameOf(start)} to ${nameOf(end)}`;
      return sentence(`${kind === 'step' ? 'step' : 'measured'} ${ends}${label ? `: ${label}` : ''}`);
    }),
  };
}
