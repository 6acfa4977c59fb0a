import { z } from 'zod';
import { Cancelled, UserError } from '../base/errors.ts';
import { listed } from '../base/format/lists.ts';
import { message } from '../base/format/phrase.ts';
import { quoted, shortened } from '../base/format/strings.ts';
import { axisName } from '../base/text/axis.ts';
import { DEFAULT_CORPUS_OPTIONS, optionsAfter } from '../features/corpus/options.ts';
import type { CorpusResults } from '../features/corpus/results.ts';
import type { SampleCheck } from '../features/corpus/sample.ts';
import { type CorpusOptions, corpusOptionsSchema, documentIndex } from '../features/corpus/schema.ts';
import { type TableName, TABLES } from '../features/corpus/table-names.ts';
import { MOST_DOCUMENTS } from '../model/exercise/limits.ts';
import type { Exercise } from '../model/exercise/schema.ts';
import { line } from '../model/fields.ts';
import type { Room } from '../model/room/schema.ts';
import { command, type Handlers, type Of } from './command.ts';
import { Exploration, type Work } from './exploration.ts';
import type { Library } from './library.ts';
import type { Picked, Reader, Texts } from './reader.ts';
import type { Services } from './services.ts';

export const CORPUS_COMMANDS = [
  command('set-corpus-options', { changes: corpusOptionsSchema.partial() }),
  command('find-term', { text: line }),
  command('pick-documents', { documents: z.array(documentIndex).max(MOST_DOCUMENTS), picked: z.boolean() }),
  command('pick-sample'),
  /** Tries the picked documents on this session's floor. */
  command('check-picked'),
  command('send-to-floor'),
  command('export-corpus-table', { table: z.enum(Object.keys(TABLES) as TableName[]) }),
  command('export-corpus-figure', { name: line, format: z.enum(['svg', 'png']), contents: z.instanceof(Uint8Array) }),
  command('cancel-corpus-work'),
  command('open-sample-corpus'),
  /** Goes back to the exercise's own texts. */
  command('close-corpus'),
] as const;

export interface OpenedCorpus {
  name: string;
  /** The exercise's own texts. */
  own: boolean;
  documents: number;
  tokens: number;
}

/** The parts of the projector's view. They are sent only while the corpus is being projected. */
export type ProjectedCorpus = { corpus: OpenedCorpus | null } & {
  [Part in keyof CorpusResults]: CorpusResults[Part] | null;
};

export const NO_CORPUS: ProjectedCorpus = {
  corpus: null,
  corpusSummary: null,
  corpusResult: null,
  corpusCloud: null,
  corpusPassage: null,
};

/** The corpus explorer. With no file open, its corpus is the exercise's texts. */
export class CorpusExplorer {
  projected = NO_CORPUS;

  readonly #services: Services;
  readonly #library: Library;
  /** What the controls show. The results follow it. */
  #options = DEFAULT_CORPUS_OPTIONS;
  #picked: Picked[] = [];
  #checked?: { picked: Picked[]; room: Room; check: SampleCheck };
  /** Set only when work takes long enough to notice. */
  #work: Work | null = null;
  #current?: Exploration;
  /** The corpus that is open stays so until this one is ready to take its place. */
  #coming?: Exploration;
  #followed?: Exercise;

  constructor(services: Services, library: Library) {
    this.#services = services;
    this.#library = library;
  }

  /** Called before each publishing. Nothing is read until somebody looks. */
  follow(): void {
    const { ui, open, system, startReader } = this.#services;
    const { exercise } = open.session;
    const watched = ui.screen === 'corpus' || open.presentation.showing === 'corpus';
    if (!watched || this.#coming || this.projected.corpus?.own === false) return;
    if (this.#followed?.documents === exercise.documents && this.#followed.title === exercise.title) return;
    this.#followed = exercise;
    const first = { ...this.#firstOptions, tab: this.#options.tab, query: exercise.queries[0]?.text ?? '' };
    this.#open(exercise.title || 'Untitled exercise', startReader(), exercise.documents, first, true).catch(
      (error: unknown) => {
        if (!(error instanceof Cancelled)) system.logError('The exercise did not open as a corpus', error);
      },
    );
  }

  view() {
    const { picked, room, check = null } = this.#checked ?? {};
    return {
      ...this.projected,
      corpusOptions: this.#options,
      corpusPicked: this.#picked,
      corpusCheck: picked === this.#picked && room === this.#services.open.session.room ? check : null,
      corpusWork: this.#work,
    };
  }

  /** A failure here is met again, and told, when the corpus is opened. */
  prepare(reader: Reader): void {
    reader.jobs.prepare(this.#firstOptions).catch(() => {});
  }

  openPreviewed(name: string, reader: Reader): Promise<void> {
    return this.#open(name, reader, 'previewed', this.#firstOptions);
  }

  readonly handlers: Handlers<Of<typeof CORPUS_COMMANDS>> = {
    // The reply does not wait for the answer, so that a field is never held up by the work.
    'set-corpus-options': ({ changes }) => {
      const { system, ui } = this.#services;
      this.#setOptions(changes)?.catch((error: unknown) => {
        if (error instanceof Cancelled) return;
        system.logError('The corpus could not be worked out', error);
        ui.tell(error instanceof UserError ? error.message : 'That could not be worked out.', { tone: 'bad' });
        ui.publish();
      });
    },
    'find-term': async ({ text }) => {
      const cell = await (await this.#settled()).jobs.cellOf(text);
      if (!cell) throw new UserError(`${quoted(shortened(text.trim(), 40))} is not a term of this matrix.`);
      await this.#setOptions(cell);
    },
    'pick-documents': async ({ documents, picked }) => {
      const { jobs, documents: size } = this.#opened();
      const added = picked ? await jobs.describe([...new Set(documents.filter((each) => each < size))]) : [];
      const kept = this.#picked.filter(({ index }) => !documents.includes(index));
      if (kept.length + added.length > MOST_DOCUMENTS)
        throw new UserError(`A floor holds at most ${MOST_DOCUMENTS} documents.`);
      this.#picked = [...kept, ...added].sort((a, b) => a.index - b.index);
    },
    'pick-sample': async () => {
      const { jobs } = this.#opened();
      const sample = await jobs.pickSample(this.#services.open.session.room);
      if (sample.length < 2) throw new UserError('A floor needs two documents with words, and this corpus has fewer.');
      this.#picked = await jobs.describe(sample);
    },
    'check-picked': async () => {
      const [picked, { room }] = [this.#picked, this.#services.open.session];
      const indices = picked.map(({ index }) => index);
      this.#checked = { picked, room, check: await this.#opened().jobs.checkSample(indices, room) };
    },
    'send-to-floor': async () => {
      const { open, ui } = this.#services;
      const { name, jobs } = this.#opened();
      if (this.#picked.length < 2) throw new UserError('Pick at least two documents for the floor.');
      const exercise = await jobs.exercise(
        name,
        this.#picked.map(({ index }) => index),
        open.session.room,
      );
      await this.#library.adopt(exercise);
      this.#picked = [];
      ui.screen = 'texts';
      ui.tell(`${quoted(exercise.title)} is in your library, on ${listed(exercise.axes.map(axisName))}.`);
    },
    'export-corpus-table': async ({ table }) => {
      const { jobs } = await this.#settled();
      await this.#services.chooser.save('corpus-export', this.#titled(TABLES[table].name), 'csv', (path) =>
        jobs.saveTable(table, path),
      );
    },
    'export-corpus-figure': ({ name, format, contents }) =>
      this.#services.chooser.saveContents('corpus-export', this.#titled(name), format, () => contents),
    'cancel-corpus-work': async () => {
      if (this.#coming) this.#coming.reader.stop();
      else this.#current?.cancel();
      await this.#current?.settle();
    },
    'open-sample-corpus': async () => {
      const { resources, startReader, ui } = this.#services;
      const { title, author, origin, query, documents } = resources.sample();
      const credit = `${message('corpus.credit', { title, author, origin })}`;
      await this.#open(title, startReader(), documents, { ...this.#firstOptions, query });
      ui.tell(credit);
    },
    'close-corpus': () => this.#close(),
  };

  get #firstOptions(): CorpusOptions {
    return { ...DEFAULT_CORPUS_OPTIONS, weight: this.#options.weight };
  }

  #titled(name: string): string {
    return `${shortened(this.#opened().name, 28)} - ${name}`;
  }

  #opened() {
    const { corpus } = this.projected;
    if (!this.#current || !corpus) throw new UserError('No corpus is open yet.');
    return { ...corpus, jobs: this.#current.reader.jobs };
  }

  async #settled() {
    await this.#current?.settle();
    return this.#opened();
  }

  #setOptions(changes: Partial<CorpusOptions>): Promise<void> | undefined {
    this.#current?.setOptions(optionsAfter(this.#options, changes));
    return this.#current?.settle();
  }

  #replace(exploration: Exploration | undefined, projected: ProjectedCorpus, options: CorpusOptions): void {
    this.#current?.reader.stop();
    this.#current = exploration;
    this.projected = projected;
    this.#options = options;
    this.#picked = [];
    this.#work = null;
    if (!projected.corpus?.own) this.#followed = undefined;
  }

  #close(): void {
    this.#replace(undefined, NO_CORPUS, DEFAULT_CORPUS_OPTIONS);
    this.#services.ui.publish();
  }

  async #open(name: string, reader: Reader, texts: Texts, first: CorpusOptions, own = false): Promise<void> {
    const { ui, system } = this.#services;
    this.#coming?.reader.stop();
    const next: Exploration = (this.#coming = new Exploration(reader, {
      after: system.after,
      show: ({ corpusOptions, ...results }) => {
        if (next !== this.#current) return;
        this.#options = corpusOptions ?? this.#options;
        this.projected = { ...this.projected, ...results };
        ui.publish();
      },
      work: (work) => {
        if (!work || next === (this.#coming ?? this.#current)) this.#work = work;
        ui.publish();
      },
      lost: () => {
        if (next === this.#current) this.#close();
      },
    }));
    try {
      const { title, documents, tokens, options, results } = await next.open(`Reading ${name}`, texts, first);
      this.#replace(
        next,
        { ...results, corpus: { name: shortened(title ?? name, 120), own, documents, tokens } },
        options,
      );
    } catch (error) {
      reader.stop();
      // The exercise's texts are read again if nothing takes their place.
      if (own && error instanceof Cancelled) this.#followed = undefined;
      throw error;
    } finally {
      if (this.#coming === next) this.#coming = undefined;
      ui.publish();
    }
  }
}
