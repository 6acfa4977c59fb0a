import { sum } from 'd3';
import { z } from 'zod';
import { Cancelled, UserError } from '../base/errors.ts';
import { ENGLISH, type Language } from '../base/format/language.ts';
import { translated } from '../base/format/phrase.ts';
import { memoize } from '../base/memoize.ts';
import type { Lesson } from '../engine/lesson.ts';
import { warningsOn } from '../engine/positions.ts';
import type { Options, Session } from '../model/session/schema.ts';
import type { Student } from '../model/student/schema.ts';
import { scriptOf } from '../script/script.ts';
import { ABOUT, FORMATS, PACK_FILES, type Part, PARTS } from '../views/paper/parts.ts';
import { paperNeeded } from '../views/paper/printing-plan.ts';
import { command, type Handlers, type Of } from './command.ts';
import { type Destination, destinationFor, recordWritten, showExported } from './destination.ts';
import { type Job, jobsOf, Pack, type Progress, sizeOfLarge } from './pack.ts';
import { type PartSizes, PrintPreview } from './print-preview.ts';
import type { Services } from './services.ts';

const part = z.enum(PARTS);

export const PRINT_COMMANDS = [
  command('export-pack'),
  command('cancel-export'),
  command('show-pack'),
  command('preview-part', { part }),
  command('preview-more', { batches: z.int().positive() }),
  command('print-part', { part }),
  command('save-part', { part, format: z.enum(FORMATS) }),
] as const;

interface Exporting {
  /** In pages, while it is under way. */
  progress: { done: number; of: number; doing: Part } | null;
  /** Where a session's pack has just gone. */
  exported: (Destination & { session: string }) | null;
}

/** The most pages that go to a printer at once, since they must be laid out together. */
const MOST_PRINTED = 600;
const LARGE_ADVICE =
  'That may take a minute or two, and you can cancel it. Fewer rounds, fewer queries or shorter texts make it smaller.';

/** The Print screen: exporting, saving and printing. */
export class Printing {
  readonly #services: Services;
  readonly #pack: Pack;
  readonly #preview: PrintPreview;
  #exporting: Exporting = { progress: null, exported: null };
  #run?: { cancelled: boolean };

  constructor(services: Services) {
    this.#services = services;
    this.#pack = new Pack(services);
    this.#preview = new PrintPreview(services, this.#pack);
  }

  /** Called before each publishing. While the Print screen is open, previews the pack as it stands now. */
  follow(): void {
    this.#preview.follow(this.#jobsInView());
  }

  /** The pages are apart from the rest, so that they travel only when they change. */
  view() {
    const { part, parts, failure, pages } = this.#preview;
    return { paper: this.#paper(this.#exporting, part, parts, failure, this.#jobsInView()), preview: pages };
  }

  /** Worked out here, so that the console need not hold every round of the lesson too. */
  readonly #paper = memoize(
    (exporting: Exporting, part: Part, parts: PartSizes, failure: string | null, jobs: Job[] | null) => {
      const paper = { ...exporting, part, parts, failure };
      if (!jobs) return { ...paper, needed: null, warnings: [] };
      const { open } = this.#services;
      const { students, options } = open.session;
      const script = scriptOf(open.lessonOf(open.session), options);
      const sizes = Object.entries(parts);
      const pages = Object.fromEntries(sizes.map(([part, { pages, estimate }]) => [part, pages ?? estimate]));
      const exact = sizes.every(([, { pages }]) => pages !== undefined);
      return {
        ...paper,
        needed: { ...paperNeeded(pages, script, { students, options }), exact },
        warnings: translated(warningsOn(script.lesson), ENGLISH),
      };
    },
  );

  readonly handlers: Handlers<Of<typeof PRINT_COMMANDS>> = {
    'export-pack': () => {
      this.#services.ui.screen = 'print';
      return this.#making(this.#jobs(), 'The pack', (jobs, progress) => this.#export(jobs, progress));
    },
    'cancel-export': () => {
      if (this.#run) this.#run.cancelled = true;
      this.#show({ progress: null });
    },
    'show-pack': () => showExported(this.#services, this.#exporting.exported, 'Export the pack again.'),
    'preview-part': ({ part }) => this.#preview.choose(part),
    'preview-more': ({ batches }) => this.#preview.scrollTo(batches),
    'print-part': async ({ part }) => {
      const [{ id }, job] = [this.#services.open, this.#jobOf(part)];
      if (job.estimate > MOST_PRINTED)
        throw new UserError(`That is more than ${MOST_PRINTED} pages. Save this part, and print the file instead.`);
      if (await this.#services.printRenderer.print(job.printable))
        this.#record(id, { [`${part}.print`]: job.fingerprint });
    },
    'save-part': ({ part, format }) => {
      const { open, chooser, files } = this.#services;
      if (!ABOUT[part].formats.includes(format))
        throw new UserError(`That part cannot be saved as ${format.toUpperCase()}.`);
      const [{ id }, job] = [open, this.#jobOf(part)];
      return this.#making(format === 'pdf' ? [job] : [], 'This part', (_, progress) =>
        chooser.save('paper', part, format, async (path) => {
          const contents = await this.#pack.file(job, format, progress);
          progress(part, 0);
          this.#record(id, { [`${part}.${format}`]: job.fingerprint }, await files.write([{ path, contents }]));
        }),
      );
    },
  };

  #jobs(): Job[] {
    const { open } = this.#services;
    const { session } = open;
    return this.#jobsFor(open.lessonOf(session), session.students, session.options, open.languageOf(session));
  }

  #jobsInView(): Job[] | null {
    return this.#services.ui.screen === 'print' ? this.#jobs() : null;
  }

  readonly #jobsFor = memoize((lesson: Lesson, students: Student[], options: Options, language: Language) =>
    jobsOf(lesson, { students, options, room: lesson.room }, language),
  );

  #jobOf(part: Part): Job {
    const job = this.#jobs().find((each) => each.part === part);
    if (!job) throw new UserError('This lesson does not have that part.');
    return job;
  }

  #show(changes: Partial<Exporting>): void {
    this.#exporting = { ...this.#exporting, ...changes };
    this.#services.ui.publish();
  }

  /** Tells the size of what is large before it is begun, and then shows how far it has got. One is made at a time. */
  async #making(jobs: Job[], subject: string, make: (jobs: Job[], progress: Progress) => Promise<void>) {
    if (this.#run) return;
    const run: { cancelled: boolean } = (this.#run = { cancelled: false });
    const [size, of] = [sizeOfLarge(jobs), sum(jobs, ({ estimate }) => estimate)];
    let done = 0;
    try {
      this.#services.ui.publish();
      if (size) await this.#services.ui.confirm(`${subject} will have ${size}`, LARGE_ADVICE, 'Not now', 'Make it');
      await make(jobs, (doing, pages) => {
        if (run.cancelled) throw new Cancelled();
        this.#show({ progress: { done, of, doing }, exported: null });
        done += pages;
      });
    } finally {
      run.cancelled = true;
      this.#run = undefined;
      this.#show({ progress: null });
    }
  }

  async #export(jobs: Job[], progress: Progress): Promise<void> {
    const { chooser, open, files } = this.#services;
    const { id, session } = open;
    const chosen = await chooser.folder('paper', { title: 'Choose a folder for the pack', button: 'Export here' });
    const { folder, kept } = await destinationFor(chosen, PACK_FILES, session, files);
    const made = await this.#pack.files(jobs, folder, progress);
    // The last chance to cancel.
    progress(jobs.at(-1)!.part, 0);
    const written = await files.write(made);
    // The whole pack takes the place of whatever was printed before.
    this.#record(id, Object.fromEntries(made.map((file) => [file.name, file.fingerprint])), written, true);
    this.#show({ exported: { session: id, folder, kept } });
  }

  #record(id: string, exported: Session['exported'], written: Session['written'] = {}, whole = false): void {
    recordWritten(this.#services.storage, id, written, (before) => ({ ...(!whole && before), ...exported }));
  }
}
