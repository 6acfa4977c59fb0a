import { least } from 'd3';
import {
  BETWEEN_NUMBERS,
  COLON,
  joined,
  labelled,
  listed,
  listedNumbers,
  present,
  SEMICOLON,
} from '../../base/format/lists.ts';
import { figure } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import { capitalised } from '../../base/format/strings.ts';
import type { Figure } from '../../script/slide.ts';
import type { Marker, Plot, PlotAxis } from '../../script/plot.ts';

/** What a viewer would read off the axis, or else the length. */
function reading({ ticks }: PlotAxis, metres: number): Text {
  const last = least(
    ticks.filter((tick) => tick.value),
    (tick) => -Math.abs(tick.at),
  );
  return last ? figure((metres * last.value!) / last.at, 2) : notation`${figure(metres, 2)} m`;
}

function markerName({ kind, number, label }: Marker): Text {
  if (number === undefined) return label || message('plot.unnamed', { kind });
  return joined([message('plot.number', { number }), label], ', ');
}

/** The plot in words, for a screen reader. */
export function descriptionOf({ axes, links, sphere, ...plot }: Plot) {
  const markers = plot.markers.filter(({ kind }) => kind !== 'corner');
  const contents = present([
    message('plot.markers', { count: markers.length }),
    sphere !== undefined && (axes.length > 2 ? message('plot.sphere') : message('plot.circle')),
  ]);
  const summary = message('plot.summary', {
    axes: axes.length,
    names: listed(axes.map((axis) => axis.name)),
    contents: listed(contents),
  });
  return {
    summary: `${summary}`,
    markers: markers.map((marker) => {
      const place = joined(
        axes.map((axis, index) => notation`${axis.name} ${reading(axis, marker.point[index]!)}`),
        BETWEEN_NUMBERS,
      );
      const where = joined([place, marker.detail, marker.focus && message('plot.in-focus')], SEMICOLON);
      const text = message('plot.marker', { kind: marker.kind, name: markerName(marker), where });
      return { id: marker.id, text: capitalised(`${text}`) };
    }),
    links: links.flatMap(({ kind, label, ...ends }) => {
      const [from, to] = [ends.from, ends.to].map((id) => markers.find((marker) => marker.id === id));
      if (!from || !to) return [];
      const line = message('plot.link', { kind, from: markerName(from), to: markerName(to) });
      return `${joined([line, label], COLON)}.`;
    }),
  };
}

/** Any figure in a sentence or a few, for those who cannot see it. */
export function describe(shown: Exclude<Figure, { kind: 'blocks' }>): string {
  switch (shown.kind) {
    case 'plot': {
      const { summary, markers, links } = descriptionOf(shown.plot);
      return [summary, ...markers.slice(0, 12).map(({ text }) => text), ...links].join(' ');
    }
    case 'angles': {
      const places = listed(shown.items.map(({ label, at }) => notation`${label} ${figure(at, 0)}°`));
      return `${message('figure.angles', { query: shown.query, places })}`;
    }
    case 'ruler': {
      const places = listedNumbers(shown.items.map(({ label, at }) => labelled(label, figure(at, 2))));
      return `${message('figure.ruler', { query: shown.query, places })}`;
    }
    case 'zipf':
      return `${message('figure.zipf')}`;
    case 'image':
      return shown.description;
  }
}
