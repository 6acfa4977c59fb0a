import type { Text } from '../../base/format/phrase.ts';
import type { Axis } from '../../base/text/axis.ts';
import type { Document, RoundChoice } from '../../model/exercise/schema.ts';
import type { CorpusDocument } from '../matrix/corpus.ts';
import type { Space } from '../space.ts';

export interface SampleCorpus {
  title: string;
  author: string;
  /** Where the text came from, with its licence. */
  origin: string;
  /** One that finds something in it. */
  query: string;
  documents: CorpusDocument[];
}

/** What ships with the app. Each is present when a round lists it among its resources. */
export interface ResourceData {
  wordVectors?: Uint8Array;
  sample?: SampleCorpus;
}

/** What a round is given to make its space from. */
export interface Material extends ResourceData {
  documents: readonly Document[];
  axes: readonly Axis[];
  choice: RoundChoice;
}

/** A way to turn texts into points. Only it knows how; what others need to know, it declares. */
export interface Round {
  /** What exercises call it. */
  kind: string;
  name: Text;
  /** One or two sentences for the projector. */
  idea: Text;
  formula: Text[];
  /** What students work out by hand, if they can. */
  task?: Text;
  /** For the instructor alone. */
  say: Text;
  mistakes: Text[];
  /** Whether a coordinate is simply a count that students can make, and the tape is marked in counts. */
  handCounted?: true;
  /** What the instructor can set for it. */
  settings?: ('groups' | 'window')[];
  /** What its points are made from. By default, that is the exercise's texts alone. */
  resources?: (keyof ResourceData)[];
  space(material: Material): Space;
}
