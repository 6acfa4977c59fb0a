import { z } from 'zod';
import { Cancelled, UserError } from '../base/errors.ts';
import { counted, thousands } from '../base/format/numbers.ts';
import { quoted } from '../base/format/strings.ts';
import { adopt, checkFloor } from '../features/import/adopt.ts';
import { ENCODING_LABELS } from '../features/import/encodings.ts';
import { withOffers } from '../features/import/offered-steps.ts';
import type { SplitChoice } from '../features/import/split.ts';
import { LONGEST_TEXT, MOST_DOCUMENTS } from '../model/exercise/limits.ts';
import { EXTENSION, newSession } from '../model/session/session.ts';
import { MOST_STUDENTS } from '../model/student/limits.ts';
import { studentName } from '../model/student/schema.ts';
import { command, type Handlers, type Of } from './command.ts';
import type { CorpusExplorer } from './corpus.ts';
import type { Library } from './library.ts';
import { isExported, openExported } from './open-exported.ts';
import type { NamesPreview, Origin, Reader, TextsPreview } from './reader.ts';
import type { Services } from './services.ts';
import type { Sessions } from './sessions.ts';

const MOST_RECENT = 8;
const ALL_FILES = { name: 'All files', extensions: ['*'] };
const OWN_FILES = { name: 'Vector Floor files', extensions: [EXTENSION] };
const ROSTERS = { name: 'Class lists', extensions: ['csv', 'tsv', 'txt', 'xls', 'xlsx', 'ods', 'docx', 'odt'] };
const TEXTS = {
  name: 'Texts and Vector Floor files',
  extensions: ['txt', 'md', 'csv', 'tsv', 'xls', 'xlsx', 'ods', 'docx', 'odt', 'pdf', EXTENSION],
};

const column = z.int().min(0);
const purpose = z.enum(['texts', 'corpus', 'roster']);
export type Purpose = z.infer<typeof purpose>;

const splitChoice = z
  .object({
    method: z.enum(['numbered', 'headings', 'paragraphs', 'lines', 'rows', 'files']),
    titleColumn: column.nullable(),
    textColumn: column,
    header: z.boolean(),
  })
  .partial();

export const IMPORT_COMMANDS = [
  command('choose-files', { purpose, folder: z.boolean().optional() }),
  command('import-session'),
  /** Files that the system hands over are `trusted` to be a worksheet if they look like one. */
  command('open-files', { purpose, paths: z.array(z.string()).min(1), trusted: z.boolean().optional() }),
  /** Keeps what is in the field for pasted texts, until they are in use. */
  command('set-draft', { text: z.string() }),
  command('paste', { purpose, text: z.string() }),
  command('resplit', { choice: splitChoice }),
  command('set-encoding', { encoding: z.enum(ENCODING_LABELS) }),
  /** Opens texts as a class list, or a class list as texts. */
  command('open-as-other-kind'),
  command('choose-name-columns', { columns: z.array(column).max(4) }),
  /** `chosen` counts from 0 among the preview's documents, and `offers` among its offers, which only a new exercise takes. */
  command('accept-texts', {
    chosen: z.array(column).min(1),
    into: z.enum(['replace', 'append']),
    offers: z.array(column).optional(),
  }),
  command('accept-corpus'),
  command('accept-roster', { names: z.array(studentName).min(1) }),
  command('cancel-import'),
] as const;

type Progress =
  | { state: 'reading'; share: number }
  | { state: 'texts'; preview: TextsPreview }
  | { state: 'roster'; preview: NamesPreview };

interface Import {
  name: string;
  purpose: Purpose;
  origin: Origin;
  reader: Reader;
}

/** Whether the texts use the axis words enough to be walked as they are. */
function isWalkable(counts: readonly number[][]): boolean {
  const placed = counts.filter((some) => some.some(Boolean));
  return placed.length * 2 > counts.length && counts[0]!.every((_, axis) => counts.some((some) => some[axis]));
}

/** Takes a file or a paste through its preview to the exercise, the class or the corpus. */
export class Importing {
  readonly #services: Services;
  readonly #into: { library: Library; sessions: Sessions; corpus: CorpusExplorer };
  #current?: Import;
  #shown: (Pick<Import, 'name' | 'purpose'> & Progress) | null = null;
  /** Started while the user is still choosing a file. */
  #spare?: Reader;
  /** How many previews have been accepted, by which a page can tell that from a cancel. */
  #accepted = 0;

  constructor(services: Services, into: { library: Library; sessions: Sessions; corpus: CorpusExplorer }) {
    this.#services = services;
    this.#into = into;
  }

  view() {
    const { settings } = this.#services.storage;
    return {
      importing: this.#shown,
      accepted: this.#accepted,
      draft: settings.get('draft') ?? '',
      recent: settings.get('recent'),
    };
  }

  readonly handlers: Handlers<Of<typeof IMPORT_COMMANDS>> = {
    'choose-files': async ({ purpose, folder }) => {
      const { chooser, startReader } = this.#services;
      this.#spare ??= startReader('not chosen');
      const filters = [purpose === 'roster' ? ROSTERS : TEXTS, ALL_FILES];
      const paths = folder
        ? [await chooser.folder(purpose)]
        : await chooser.open(purpose, filters, purpose !== 'roster');
      await this.#begin(purpose, { paths });
    },
    'import-session': async () => {
      const [path] = await this.#services.chooser.open('exchange', [OWN_FILES]);
      await this.#openExported(path!);
    },
    'open-files': async ({ purpose, paths, trusted }) => {
      await this.#begin(purpose, { paths });
      // A worksheet says itself where its documents are, so there is nothing to ask.
      const preview = this.#shown?.state === 'texts' ? this.#shown.preview : undefined;
      const isClear = preview?.method === 'numbered' && !preview.decoding && preview.warnings.length === 0;
      if (trusted && isClear && preview.total === preview.documents.length)
        await this.#acceptTexts([...preview.documents.keys()], 'replace');
    },
    'set-draft': ({ text }) => this.#setDraft(text),
    paste: ({ purpose, text }) => {
      // A class list may come with IDs and grades, which are never stored.
      if (purpose === 'texts') this.#setDraft(text);
      return this.#begin(purpose, { text });
    },
    resplit: ({ choice }) => this.#split(choice),
    'set-encoding': async ({ encoding }) => {
      const current = this.#current;
      if (!current || !('paths' in current.origin)) return;
      await this.#read({ ...current, origin: { ...current.origin, encoding } });
    },
    'open-as-other-kind': async () => {
      if (!this.#current) return;
      const { purpose, origin } = this.#current;
      // The draft of a class list would keep its IDs and grades.
      if ('text' in origin && purpose !== 'corpus') this.#setDraft(purpose === 'roster' ? origin.text : '');
      await this.#begin(purpose === 'roster' ? 'texts' : 'roster', origin);
    },
    'choose-name-columns': ({ columns }) => this.#findNames(columns),
    'cancel-import': () => this.#close(),
    'accept-texts': ({ chosen, into, offers }) => this.#acceptTexts(chosen, into, offers),
    'accept-corpus': async () => {
      if (!this.#current || this.#shown?.state !== 'texts') return;
      const { name, origin, reader } = this.#current;
      this.#current = undefined;
      this.#shown = null;
      this.#accepted++;
      // Begun before the screen changes, or the screen would first open the exercise's own texts.
      const opening = this.#into.corpus.openPreviewed(name, reader);
      this.#rememberRecent(origin);
      this.#services.ui.screen = 'corpus';
      this.#services.ui.publish();
      await opening;
    },
    'accept-roster': async ({ names }) => {
      if (this.#shown?.state !== 'roster') return;
      if (names.length > MOST_STUDENTS)
        throw new UserError(`A class holds at most ${thousands(MOST_STUDENTS)} students.`);
      await this.#services.open.apply({ type: 'set-class', names });
      this.#close();
      this.#accepted++;
      this.#services.ui.screen = 'class';
    },
  };

  async #begin(purpose: Purpose, origin: Origin): Promise<void> {
    const { files, startReader } = this.#services;
    this.#close();
    const paths = 'paths' in origin ? origin.paths : [];
    if (paths[0] && isExported(paths[0])) return this.#openExported(paths[0]);
    const name =
      paths.length > 1 ? counted(paths.length, 'file') : paths[0] ? files.nameOf(paths[0]) : 'The pasted text';
    const reader = this.#spare ?? startReader(origin);
    const current = (this.#current = { name, purpose, origin, reader });
    this.#spare = undefined;
    reader.onProgress = (share) => this.#show(current, { state: 'reading', share });
    reader.onProgress(0);
    try {
      await this.#read(current);
    } catch (error) {
      if (!(error instanceof Cancelled)) this.#close();
      throw error;
    }
  }

  async #read({ purpose, origin, reader }: Import): Promise<void> {
    await (purpose === 'roster' ? reader.jobs.readRoster(origin) : reader.jobs.readTexts(origin));
    reader.onProgress = undefined;
    await (purpose === 'roster' ? this.#findNames() : this.#split({}));
  }

  /** Nothing is shown of an import that has been accepted or cancelled meanwhile. */
  #show(of: Import, progress: Progress): void {
    if (of !== this.#current) return;
    this.#shown = { name: of.name, purpose: of.purpose, ...progress };
    this.#services.ui.publish();
  }

  async #split(choice: SplitChoice): Promise<void> {
    const current = this.#current;
    if (!current) return;
    const { axes } = this.#services.open.session.exercise;
    const preview = await current.reader.jobs.split(choice, axes, current.purpose !== 'corpus');
    this.#show(current, { state: 'texts', preview });
    const large = preview.total > (current.purpose === 'corpus' ? 0 : MOST_DOCUMENTS);
    if (large && current === this.#current) this.#into.corpus.prepare(current.reader);
  }

  async #findNames(columns?: number[]): Promise<void> {
    const current = this.#current;
    if (!current) return;
    const preview = await current.reader.jobs.roster(current.name, columns);
    const students = preview.entries.filter((entry) => entry.student).length;
    if (students > MOST_STUDENTS) {
      const most = thousands(MOST_STUDENTS);
      throw new UserError(`${current.name} has ${counted(students, 'name')}, and a class holds at most ${most}.`);
    }
    this.#show(current, { state: 'roster', preview });
  }

  async #acceptTexts(chosen: number[], into: 'replace' | 'append', offers?: number[]): Promise<void> {
    const { open, resources, exercises, history, storage, system, ui } = this.#services;
    const current = this.#current;
    if (!current || this.#shown?.state !== 'texts') return;
    const { preview } = this.#shown;
    const documents = await current.reader.jobs.take(chosen);
    if (current !== this.#current) return;
    const exercise = adopt(
      { ...preview, documents },
      open.session.exercise,
      resources.builtIn(),
      open.languageOf(open.session),
    );
    checkFloor(exercise.documents, current.name);

    const settle = () => {
      // What was not ticked is in use nowhere, so the paste is kept for it.
      if ('text' in current.origin && chosen.length === preview.total)
        history.set(storage.settings, 'draft', undefined);
      this.#rememberRecent(current.origin);
      this.#close();
      this.#accepted++;
    };
    if (into === 'append') await open.apply({ type: 'add-documents', documents: exercise.documents }, settle);
    else {
      const taken = preview.offers.filter((_, at) => offers?.includes(at));
      const script = open.scriptOf(newSession(exercise, open.session.room, 0));
      await this.#into.library.adopt(withOffers(script, taken, system.newId), (id) => {
        exercises.makeDefault(id);
        settle();
      });
      const unasked = !offers && preview.offers.length > 0;
      const hint = unasked ? ' To take its goal and questions as steps, open it with “Use my worksheet”.' : '';
      ui.tell(`${quoted(exercise.title)} is in your library, and new sessions will start with it.${hint}`, {
        offer: 'undo',
      });
    }
    const counts = chosen.map((index) => preview.documents[index]?.counts ?? []);
    ui.screen = into === 'replace' && isWalkable(counts) ? 'texts' : 'edit';
  }

  async #openExported(path: string): Promise<void> {
    const { ui, files } = this.#services;
    const file = await openExported(path, this.#services);
    await ('exercise' in file
      ? this.#into.library.adopt(file.exercise)
      : this.#into.sessions.add({ ...file.session, source: null }));
    this.#rememberRecent({ paths: [path] });
    ui.screen = 'texts';
    ui.tell(`Opened ${files.nameOf(path)}.`);
  }

  #setDraft(text: string): void {
    const { history, storage } = this.#services;
    // More than a floor could hold is a corpus, which is never stored.
    if (text.length > MOST_DOCUMENTS * LONGEST_TEXT) return;
    history.act({ label: 'pasted text', field: 'draft' }, () =>
      history.set(storage.settings, 'draft', text || undefined),
    );
  }

  #rememberRecent(origin: Origin): void {
    if (!('paths' in origin) || origin.paths.length > 1) return;
    const { settings } = this.#services.storage;
    settings.set('recent', [...new Set([...origin.paths, ...(settings.get('recent') ?? [])])].slice(0, MOST_RECENT));
  }

  #close(): void {
    this.#current?.reader.stop();
    this.#current = undefined;
    this.#shown = null;
  }
}
