import { sum } from 'd3';
import { z } from 'zod';
import { changed } from '../base/changes.ts';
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

interface Paper {
  part: Part;
  /** Filled while the Print screen is open. The pages are counted once the part has been made. */
  parts: Partial<Record<Part, { fingerprint: string; estimate: number; pages?: number }>>;
  /** Why the parts could not be made. */
  failure: string | null;
  /** An export that is under way, in pages. */
  progress: { done: number; of: number; doing: Part } | null;
  /** Where a session's pack has just gone. */
  exported: (Destination & { session: string }) | null;
}

/** The chosen part's own pages, so the preview cannot differ from the paper. */
interface Preview {
  part: Part;
  fingerprint: string;
  /** The batches that have been made: PDFs, or the plot's PNG. */
  batches: { bytes: Uint8Array; pages: number }[];
  whole: boolean;
}

/** The most pages that go to a printer at once, since they must be laid out together. */
const MOST_PRINTED = 600;
const LARGE_ADVICE =
  'That may take a minute or two, and you can cancel it. Fewer rounds, fewer queries or shorter texts make it smaller.';

/** The Print screen: its previews, and exporting, saving and printing. */
export class Printing {
  readonly #services: Services;
  readonly #pack: Pack;
  #paper: Paper = { part: 'cards', parts: {}, failure: null, progress: null, exported: null };
  /** Apart from the rest, so that it travels only when it changes. */
  #preview: Preview | null = null;
  /** How many batches of the chosen part have been scrolled to. */
  #wanted = 1;
  #previewing?: object;
  #exporting?: { cancelled: boolean };

  constructor(services: Services) {
    this.#services = services;
    this.#pack = new Pack(services);
  }

  /** Called before each publishing. While the Print screen is open, previews the pack as it stands now. */
  follow(): void {
    this.#refresh(this.#services.ui.screen === 'print' && this.#jobs(), this.#paper.part, this.#wanted);
  }

  readonly #refresh = memoize((jobs: Job[] | false, chosen: Part, wanted: number) => {
    const run = (this.#previewing = {});
    if (!jobs) {
      this.#paper = changed(this.#paper, { parts: {} });
      [this.#preview, this.#wanted] = [null, 1];
      return;
    }
    const job = jobs.find(({ part }) => part === chosen) ?? jobs[0]!;
    this.#makePreviews(jobs, job, wanted, run).catch((error: unknown) => {
      if (error instanceof Cancelled) return;
      this.#services.system.logError('The preview failed', error);
      if (run === this.#previewing) this.#show({ failure: error instanceof Error ? error.message : String(error) });
    });
  });

  view() {
    const jobs = this.#services.ui.screen === 'print' && this.#jobs();
    return { paper: this.#paperView(this.#paper, jobs), preview: this.#preview };
  }

  /** Worked out here, so that the console need not hold every round of the lesson too. */
  readonly #paperView = memoize((paper: Paper, jobs: Job[] | false) => {
    if (!jobs) return { ...paper, needed: null, warnings: [] };
    const { open } = this.#services;
    const { students, options } = open.session;
    const lesson = open.lessonOf(open.session);
    const script = scriptOf(lesson, options);
    const parts = Object.entries(paper.parts);
    const pages = Object.fromEntries(parts.map(([part, { pages, estimate }]) => [part, pages ?? estimate]));
    const exact = parts.every(([, { pages }]) => pages !== undefined);
    return {
      ...paper,
      needed: { ...paperNeeded(pages, script, { students, options }), exact },
      warnings: translated(warningsOn(script.lesson), ENGLISH),
    };
  });

  readonly handlers: Handlers<Of<typeof PRINT_COMMANDS>> = {
    'export-pack': () => {
      this.#services.ui.screen = 'print';
      return this.#making(this.#jobs(), 'The pack', (jobs, progress) => this.#export(jobs, progress));
    },
    'cancel-export': () => {
      if (this.#exporting) this.#exporting.cancelled = true;
      this.#show({ progress: null });
    },
    'show-pack': () => showExported(this.#services, this.#paper.exported, 'Export the pack again.'),
    'preview-part': ({ part }) => {
      if (part !== this.#paper.part) this.#wanted = 1;
      this.#show({ part });
    },
    'preview-more': ({ batches }) => void (this.#wanted = Math.max(this.#wanted, batches)),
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

  readonly #jobsFor = memoize((lesson: Lesson, students: Student[], options: Options, language: Language) =>
    jobsOf(lesson, { students, options, room: lesson.room }, language),
  );

  #jobOf(part: Part): Job {
    const job = this.#jobs().find((each) => each.part === part);
    if (!job) throw new UserError('This lesson does not have that part.');
    return job;
  }

  #show(changes: Partial<Paper>): void {
    this.#paper = { ...this.#paper, ...changes };
    this.#services.ui.publish();
  }

  /** The part in view comes first. The rest are made for their page counts, unless the pack is large. */
  async #makePreviews(jobs: Job[], chosen: Job, wanted: number, run: object): Promise<void> {
    const known = this.#paper.parts;
    const parts = Object.fromEntries(
      jobs.map(({ part, fingerprint, estimate }) => [
        part,
        known[part]?.fingerprint === fingerprint ? known[part] : { fingerprint, estimate },
      ]),
    );
    if (this.#preview?.fingerprint !== chosen.fingerprint) this.#preview = null;
    this.#paper = { ...this.#paper, part: chosen.part, parts, failure: null };
    const isLarge = Boolean(sizeOfLarge(jobs));
    const goOn = () => {
      if (run !== this.#previewing) throw new Cancelled();
    };
    for (const job of [chosen, ...jobs.filter((job) => job !== chosen && !isLarge)]) {
      const { part, fingerprint, estimate } = job;
      const batches = await this.#pack.rendered(job, goOn, isLarge ? wanted : Infinity);
      goOn();
      const whole = batches.length === job.batches.length;
      if (job === chosen && batches.length > (this.#preview?.batches.length ?? 0))
        this.#preview = { part, fingerprint, whole, batches: batches.map(({ bytes, pages }) => ({ bytes, pages })) };
      const counted = whole && { [part]: { fingerprint, estimate, pages: sum(batches, ({ pages }) => pages) } };
      this.#show({ parts: { ...this.#paper.parts, ...counted } });
    }
  }

  /** Tells the size of what is large before it is begun, and then shows how far it has got. One is made at a time. */
  async #making(jobs: Job[], subject: string, make: (jobs: Job[], progress: Progress) => Promise<void>) {
    if (this.#exporting) return;
    const exporting: { cancelled: boolean } = (this.#exporting = { cancelled: false });
    const [size, of] = [sizeOfLarge(jobs), sum(jobs, ({ estimate }) => estimate)];
    let done = 0;
    try {
      this.#services.ui.publish();
      if (size) await this.#services.ui.confirm(`${subject} will have ${size}`, LARGE_ADVICE, 'Not now', 'Make it');
      await make(jobs, (doing, pages) => {
        if (exporting.cancelled) throw new Cancelled();
        this.#show({ progress: { done, of, doing }, exported: null });
        done += pages;
      });
    } finally {
      exporting.cancelled = true;
      this.#exporting = undefined;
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
