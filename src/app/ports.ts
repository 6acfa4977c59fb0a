// All that the app needs of the machine that it runs on.
import type { Language } from '../base/format/language.ts';
import type { ResourceData, SampleCorpus } from '../engine/rounds/round.ts';
import type { Exercise } from '../model/exercise/schema.ts';
import type { Region } from '../model/region.ts';
import type { Cell } from '../views/paper/coordinates.ts';
import type { DeckShapes } from '../views/share/shapes.ts';
import type { PrintJob, SlidesJob } from './paper-page.ts';
import type { PageCode } from '../views/student/page.ts';
import type { Network } from './phones/network.ts';
import type { Origin, Reader } from './reader.ts';
import type { Storage } from './storage.ts';

export type Contents = string | Uint8Array;

export interface Resources {
  /** In the order to teach them in. */
  builtInIds(): string[];
  builtIn(id?: string): Exercise;
  /** Only what these exercises need. */
  dataFor(...exercises: Exercise[]): ResourceData;
  sample(): SampleCorpus;
  pageCode(page: 'lesson' | 'small-lesson' | 'phone'): PageCode;
  languageTags(): string[];
  /** British English, for a tag that has no catalogue. */
  language(tag: string): Language;
}

export interface Files {
  join(folder: string, name: string): string;
  nameOf(path: string): string;
  exists(path: string): boolean;
  readText(path: string): Promise<string>;
  /** Of the file at the path; null when there is none. */
  digestAt(path: string): Promise<string | null>;
  /** Writes every file or none, making their folder if need be. Resolves to the digest at each path. */
  write(files: readonly { path: string; contents: Contents }[]): Promise<Record<string, string>>;
  csvOf(rows: Cell[][], decimalSign: string): Promise<string>;
  xlsxOf(rows: Cell[][], sheet: string): Promise<Uint8Array>;
}

export interface FileFilter {
  name: string;
  extensions: string[];
}

/** The system's own. Each resolves to nothing when the user cancels. */
export interface Dialogs {
  openFiles(options: { start?: string; filters: FileFilter[]; several: boolean }): Promise<string[]>;
  chooseFolder(options: { start?: string; title?: string; button?: string }): Promise<string | undefined>;
  save(options: { start?: string; fileName: string; filter: FileFilter }): Promise<string | undefined>;
}

export interface PrintRenderer {
  pdf(printable: PrintJob): Promise<{ bytes: Uint8Array; pages: number }>;
  /** Makes one file of several that `pdf` made. */
  join(pdfs: readonly Uint8Array[]): Uint8Array;
  pictures(printable: PrintJob): Promise<{ svg: string; png: Uint8Array }>;
  slidesPdf(job: SlidesJob): Promise<Uint8Array>;
  slideShapes(job: SlidesJob): Promise<DeckShapes>;
  /** Resolves to false when the user cancels. */
  print(printable: PrintJob): Promise<boolean>;
}

export interface Display {
  key: string;
  name: string;
  projector: boolean;
}

export interface Windows {
  displays(): Display[];
  /** Places the windows again, after another display has been chosen. */
  arrange(): void;
  raise(window: 'console' | 'projector'): void;
  toggleFullScreen(): void;
  zoom(factor: number): void;
}

export interface System {
  about: { version: string; home: string };
  region: Region;
  now(): number;
  /** The same for two times on one day of the local calendar. */
  dayOf(time: number): string;
  newId(): string;
  /** Returns the way to call it off. */
  after(milliseconds: number, work: () => void): () => void;
  showFolder(path: string): void;
  /** `event` is the program's own words, never a user's. */
  logError(event: string, error: unknown): void;
}

export interface Ports {
  storage: Storage;
  resources: Resources;
  files: Files;
  dialogs: Dialogs;
  printRenderer: PrintRenderer;
  windows: Windows;
  network: Network;
  system: System;
  startReader(origin?: Origin | 'not chosen'): Reader;
}
