import type { Projection } from '../session/projection.ts';
import type { Session } from '../session/session.ts';
import type { Passing } from '../session/show.ts';
import type { Slide } from '../script/slide.ts';
import type { Command } from './commands.ts';
import type { CorpusView, ProjectedCorpus } from './corpus.ts';
import type { ImportView } from './importing.ts';
import type { LibraryView } from './library.ts';
import type { PaperView } from './paper.ts';
import type { SessionsView } from './sessions.ts';
import type { ShellView } from './shell.ts';

/** What the console shows besides the open session. */
export type Surroundings = SessionsView & LibraryView & ImportView & ShellView & PaperView & CorpusView;

/** The instructor may see everything, so the console is handed the facts and works out the rest. */
export interface ConsoleView extends Session, Passing, Surroundings {
  id: string;
  slide: Slide | null;
  undo: string | null;
  redo: string | null;
  wordVectors: Uint8Array | undefined;
}

export interface ProjectorView extends Projection, ProjectedCorpus {
  /** With one display there is no console in sight, so the projector says how to type a query. */
  alone: boolean;
}

/** A thrown error loses all but its message between processes, so failure is a value. */
export type Reply = { ok: true } | { ok: false; message: string };

export interface Bridge<View, File> {
  /** Dropped `files` become the command's `paths`. */
  send(command: Command, files?: File[]): Promise<Reply>;
  /** The first call brings the whole view. Later ones bring the parts that changed. */
  subscribe(listener: (parts: Partial<View>) => void): void;
}
