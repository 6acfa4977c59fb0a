import { type Drawn, drawnSchema, type PaperView, type PrintJob, type SlidesJob } from '../../src/app/paper-page.ts';
import type { PrintRenderer } from '../../src/app/ports.ts';
import { UserError } from '../../src/base/errors.ts';
import { joinPdfs } from './join-pdfs.ts';
import { Page } from './page.ts';
import type { PageName } from './pages.ts';

/** A hidden window costs memory, so it is kept only while more work is likely. */
const IDLE = 20_000;

const pageSizeOf = ({ paper }: PrintJob) => (paper === 'a4' ? 'A4' : 'Letter');

const PDF = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true };

/** A hidden window that lays out one job at a time. */
class PrintWindow<Job extends object> {
  readonly #name: PageName;
  readonly #output: PaperView['output'];
  #page?: Page<PaperView<Job>>;
  #job: Job | null = null;
  #answer?: (drawn: Drawn) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #idle?: NodeJS.Timeout;

  constructor(name: PageName, output: PaperView['output'] = 'files') {
    this.#name = name;
    this.#output = output;
  }

  close(): void {
    clearTimeout(this.#idle);
    if (this.#page && !this.#page.window.isDestroyed()) this.#page.window.destroy();
    this.#page = undefined;
  }

  closeWhenDone(): void {
    this.#queue = this.#queue.then(() => this.close());
  }

  #open(): Page<PaperView<Job>> {
    const page = new Page<PaperView<Job>>(this.#name, {
      show: false,
      // An offscreen window needs no display and is never put to sleep, but the print dialog needs a real one.
      webPreferences: { offscreen: this.#output === 'files', backgroundThrottling: false },
    });
    page.attach(
      () => ({ job: this.#job, output: this.#output }),
      (message) => {
        const { data, error } = drawnSchema.safeParse(message);
        this.#answer?.(data ?? { error: error.message });
      },
    );
    return page;
  }

  /** Lays the job out, and then makes something of the page. */
  run<Made>(job: Job, use: (contents: Electron.WebContents, drawn: Drawn) => Promise<Made>): Promise<Made> {
    const made = this.#queue.then(async () => {
      clearTimeout(this.#idle);
      // A copy, since a page is sent only what is not the very same as before.
      this.#job = { ...job };
      const page = (this.#page ??= this.#open());
      const contents = page.window.webContents;
      const stopped = Promise.withResolvers<never>();
      const stop = () =>
        stopped.reject(
          new UserError('The pages could not be laid out. Memory may be short, so close other programs and try again.'),
        );
      contents.once('render-process-gone', stop).once('did-fail-load', stop);
      const drawn = new Promise<Drawn>((resolve) => (this.#answer = resolve));
      page.publish();
      try {
        const used = drawn.then((answer) =>
          answer.error ? Promise.reject(new Error(answer.error)) : use(contents, answer),
        );
        const result = await Promise.race([used, stopped.promise]);
        contents.off('render-process-gone', stop).off('did-fail-load', stop);
        this.#idle = setTimeout(() => this.close(), IDLE).unref();
        return result;
      } catch (error) {
        // One failed PDF can spoil every later one from the same window.
        this.close();
        throw error;
      }
    });
    this.#queue = made.catch(() => {});
    return made;
  }
}

/** Chromium writes each page's dictionary in plain text. */
const pagesIn = (pdf: Uint8Array) =>
  Buffer.from(pdf)
    .toString('latin1')
    .split(/^<<\/Type \/Page$/m).length - 1;

export class PrintWindows implements PrintRenderer {
  readonly #files = new PrintWindow<PrintJob>('paper');
  /** The sheets are half of the work, so they have a window, and a core, of their own. */
  readonly #sheets = new PrintWindow<PrintJob>('paper');
  /** A print dialog may stay open for as long as the user likes. */
  readonly #printer = new PrintWindow<PrintJob>('paper', 'printer');
  readonly #slides = new PrintWindow<SlidesJob>('slides');
  readonly #shapes = new PrintWindow<SlidesJob>('slides');

  async pdf(job: PrintJob) {
    // A part that comes in batches is large, and then memory matters more.
    if (job.firstPage) this.#sheets.closeWhenDone();
    const window = job.content.kind === 'sheets' && !job.firstPage ? this.#sheets : this.#files;
    const bytes = await window.run(job, (contents) => contents.printToPDF({ ...PDF, pageSize: pageSizeOf(job) }));
    return { bytes, pages: pagesIn(bytes) };
  }

  join = joinPdfs;

  pictures = (job: PrintJob) => this.#files.run(job, async (_, { pictures }) => pictures!);

  slidesPdf = (job: SlidesJob) =>
    this.#slides.run(job, (contents) => contents.printToPDF({ ...PDF, generateDocumentOutline: true }));

  slideShapes = (job: SlidesJob) => this.#shapes.run(job, async (_, { shapes }) => shapes!);

  print(job: PrintJob): Promise<boolean> {
    return this.#printer.run(job, async (contents) => {
      const reason = await new Promise<string | null>((resolve) =>
        contents.print({ pageSize: pageSizeOf(job), printBackground: true }, (done, why) => resolve(done ? null : why)),
      );
      if (reason === null || /cancel/i.test(reason)) return reason === null;
      const cause = /printers/i.test(reason)
        ? 'No printer was found'
        : `That could not be printed (${reason.toLowerCase()})`;
      throw new UserError(`${cause}. Save this part, and print the file instead.`);
    });
  }

  close(): void {
    for (const window of [this.#files, this.#sheets, this.#printer, this.#slides, this.#shapes]) window.close();
  }
}
