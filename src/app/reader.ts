import type { Axis } from '../base/text/axis.ts';
import type { CorpusDocument } from '../engine/matrix/corpus.ts';
import type { CorpusResults, Entry, MatrixPlace } from '../features/corpus/results.ts';
import type { SampleCheck } from '../features/corpus/sample.ts';
import type { CorpusOptions } from '../features/corpus/schema.ts';
import type { TableName } from '../features/corpus/table-names.ts';
import type { Encoding } from '../features/import/encodings.ts';
import type { RosterFile, RosterPreview } from '../features/import/roster.ts';
import type { Split, SplitChoice } from '../features/import/split.ts';
import type { Exercise } from '../model/exercise/schema.ts';
import type { Room } from '../model/room/schema.ts';

/** Where texts or names come from. */
export type Origin = { paths: string[]; encoding?: Encoding } | { text: string };

/** The start of a split. The whole of it stays in the worker. */
export interface TextsPreview extends Omit<Split, 'documents' | 'offered'> {
  documents: { title: string; opening: string; counts: number[]; words: number; tooLong: boolean }[];
  total: number;
  totalLeftOut: number;
  /** What the counts are of. */
  counted: string[];
}

/** The names in a class list, and how its file was read. */
export type NamesPreview = RosterPreview & Omit<RosterFile, 'rows'>;

/** An exercise's documents, or those that the worker has read for a preview. */
export type Texts = CorpusDocument[] | 'previewed';

export interface Picked extends Entry {
  /** Only its beginning fits on a floor. */
  cut: boolean;
}

export interface ImportJobs {
  readTexts(origin: Origin): Promise<void>;
  /** The words are counted only `forFloor`. */
  split(choice: SplitChoice, axes: Axis[], forFloor: boolean): Promise<TextsPreview>;
  take(chosen: number[]): Promise<Split['documents']>;
  readRoster(origin: Origin): Promise<void>;
  roster(name: string, columns?: number[]): Promise<NamesPreview>;
}

export interface CorpusJobs {
  /** Gets ahead while the user reads the preview. */
  prepare(first: CorpusOptions): Promise<void>;
  open(
    texts: Texts,
    first: CorpusOptions,
  ): Promise<{ title?: string; documents: number; tokens: number; options: CorpusOptions; results: CorpusResults }>;
  /** The parts that changed; none once the flag is raised, which a busy thread sees sooner than a message. */
  answer(options: CorpusOptions, abandon: Int32Array): Promise<Partial<CorpusResults>>;
  cellOf(text: string): Promise<MatrixPlace | null>;
  describe(documents: number[]): Promise<Picked[]>;
  pickSample(room: Room): Promise<number[]>;
  checkSample(picked: number[], room: Room): Promise<SampleCheck>;
  exercise(name: string, picked: number[], room: Room): Promise<Exercise>;
  saveTable(table: TableName, path: string): Promise<void>;
}

/** A worker that reads texts or a roster, and can go on to explore the texts as a corpus where they lie. */
export interface Reader {
  jobs: ImportJobs & CorpusJobs;
  onProgress?: (share: number) => void;
  /** Called if the worker dies. */
  onLost?: () => void;
  /** Cancels its work and frees its memory. */
  stop(): void;
}
