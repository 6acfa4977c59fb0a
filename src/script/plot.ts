import type { Text } from '../base/format/phrase.ts';
import type { Point } from '../base/vectors/vector.ts';

/** A 3D plot as plain data. Every position is in metres from the origin, so it is a picture of the floor. */
export interface Plot {
  /** x, y and height. A flat plot has two. */
  axes: PlotAxis[];
  markers: Marker[];
  links: Link[];
  /** Where the class's own counts would put the items. */
  cloud?: Dots[];
  /** Right triangles, each as the ids of three markers with the right angle at the second. */
  triangles?: [string, string, string][];
  /** Where distance is the subject, the lines from the origin are left off. */
  noTwine?: boolean;
  /** The ids of the query's winners, and of the other markers that it is ranked against. The picture must agree. */
  verdict?: { winners: string[]; others: string[] };
  /** The radius of the unit sphere. */
  sphere?: number;
  /** Quarter turns, anticlockwise from above, from "x to the right, y away" to what the audience sees. */
  turn: number;
}

/** So many dots in an item's colour, crowded about one point. Those that are `ringed` leave room for its marker. */
export interface Dots {
  number: number;
  point: Point;
  count: number;
  ringed: boolean;
}

export interface PlotAxis {
  name: Text;
  /** `from` is 0 or negative. */
  from: number;
  to: number;
  /** Grid lines, with the value that each stands for. */
  ticks: { at: number; value?: number; label: Text }[];
}

export interface Marker {
  /** Stays the same from one plot to the next, so that the marker travels. */
  id: string;
  /**
   * An item is a document, word or mean, drawn with its number's shape and colour. A ghost is an item where it is not:
   * a claim, a copy or a former place. A direction is a query that has no place on the floor. A target is a spot to aim at.
   * A corner is only the end of a line.
   */
  kind: 'item' | 'ghost' | 'query' | 'direction' | 'target' | 'corner';
  /** The item's number, for items and ghosts. */
  number?: number;
  point: Point;
  label: Text;
  /** A second line, dropped first when labels are crowded. */
  detail?: Text;
  /** While any marker is in focus, the others recede. */
  focus?: boolean;
}

/** A line between two markers: a distance to measure, a step to walk, or a side of a triangle. */
export interface Link {
  from: string;
  to: string;
  kind: 'measure' | 'step' | 'side';
  label?: Text;
}

/** With more markers than this, a plot is a crowd, and leaves out what it can. */
export const CROWD = 24;
