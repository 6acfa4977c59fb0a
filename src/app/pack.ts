import { sum } from 'd3';
import type { Language } from '../base/format/language.ts';
import { counted } from '../base/format/numbers.ts';
import { translated } from '../base/format/phrase.ts';
import type { Lesson } from '../engine/lesson.ts';
import { scriptOf } from '../script/script.ts';
import { batchesOf } from '../views/paper/batches.ts';
import { type Cell, coordinateRows } from '../views/paper/coordinates.ts';
import { type PackSource, partsOf, printableOf } from '../views/paper/pack.ts';
import { ABOUT, type Format, type Part } from '../views/paper/parts.ts';
import { fingerprint } from '../views/paper/stamp.ts';
import { inLanguage, type PrintJob } from './paper-page.ts';
import type { Contents, Ports } from './ports.ts';

export interface Job {
  part: Part;
  printable: PrintJob;
  batches: { printable: PrintJob; pages: number }[];
  /** How many pages there are likely to be. */
  estimate: number;
  /** For the part that is a spreadsheet too. */
  rows: Cell[][];
  decimalSign: string;
  /** Of what the files hold, so a change that they would not show leaves the part up to date. */
  fingerprint: string;
}

/** One batch of a part. */
export interface Rendered {
  /** A PDF, or the plot's PNG. */
  bytes: Uint8Array;
  svg?: string;
  pages: number;
}

/** Told of each batch before it is begun, and of how many pages it is likely to have. It stops the work by throwing. */
export type Progress = (part: Part, pages: number) => void;

export function jobOf(part: Part, lesson: Lesson, session: PackSource, language: Language): Job {
  const printable = inLanguage(printableOf(part, lesson, session), language);
  const rows =
    part === 'coordinates'
      ? translated(coordinateRows(scriptOf(lesson, session.options).lesson, session.students), language)
      : [];
  const batches = batchesOf(printable.content).map(({ content, pages }) => ({
    printable: { ...printable, content } as PrintJob,
    pages,
  }));
  const estimate = sum(batches, ({ pages }) => pages);
  const { decimalSign } = language;
  return { part, printable, batches, estimate, rows, decimalSign, fingerprint: fingerprint([printable, rows]) };
}

export function jobsOf(lesson: Lesson, session: PackSource, language: Language): Job[] {
  return partsOf(lesson, session).map((part) => jobOf(part, lesson, session, language));
}

/** In pages. More than this takes long enough to ask first, and is not made just to be counted. */
const LARGE = 250;

export const aboutPages = (pages: number) => `about ${counted(Number(pages.toPrecision(2)), 'page')}`;

/** In words, and only if it is large. */
export function sizeOfLarge(jobs: readonly Job[]): string | undefined {
  const pages = sum(jobs, ({ estimate }) => estimate);
  return pages > LARGE ? aboutPages(pages) : undefined;
}

/** Makes the parts of the pack, and keeps the latest of each, so that what was previewed need not be made again. */
export class Pack {
  readonly #ports: Pick<Ports, 'files' | 'printRenderer'>;
  readonly #made = new Map<Part, { fingerprint: string; batches: Promise<Rendered>[] }>();

  constructor(ports: Pick<Ports, 'files' | 'printRenderer'>) {
    this.#ports = ports;
  }

  /** A part's first batches, or all of them. They are made in turn, since each numbers its pages on from the last. */
  async rendered(job: Job, progress?: Progress, most = Infinity): Promise<Rendered[]> {
    const { part, fingerprint } = job;
    if (this.#made.get(part)?.fingerprint !== fingerprint) this.#made.set(part, { fingerprint, batches: [] });
    const known = this.#made.get(part)!.batches;
    const made: Rendered[] = [];
    for (const [at, { printable, pages }] of job.batches.slice(0, most).entries()) {
      progress?.(part, pages);
      const firstPage = job.batches.length > 1 ? 1 + sum(made, (batch) => batch.pages) : undefined;
      known[at] ??= this.#render({ ...printable, firstPage });
      known[at].catch(() => known.splice(at));
      made.push(await known[at]);
    }
    return made;
  }

  async file(job: Job, format: Format, progress?: Progress): Promise<Contents> {
    const { files, printRenderer } = this.#ports;
    if (format === 'csv') return files.csvOf(job.rows, job.decimalSign);
    if (format === 'xlsx') return files.xlsxOf(job.rows, job.printable.title);
    const made = await this.rendered(job, progress);
    if (made.length > 1) return printRenderer.join(made.map(({ bytes }) => bytes));
    return format === 'svg' ? made[0]!.svg! : made[0]!.bytes;
  }

  /** Every file, ready to be written. */
  async files(jobs: readonly Job[], folder: string, progress?: Progress) {
    const inTurn = async (some: readonly Job[]) => {
      for (const job of some) await this.rendered(job, progress);
    };
    // The sheets have a window of their own.
    await Promise.all([inTurn(jobs.slice(0, 1)), inTurn(jobs.slice(1))]);
    const made = [];
    for (const job of jobs)
      for (const format of ABOUT[job.part].formats) {
        const name = `${job.part}.${format}`;
        const pages = format === 'pdf' ? sum(await this.rendered(job), (batch) => batch.pages) : undefined;
        const contents = await this.file(job, format);
        made.push({ name, path: this.#ports.files.join(folder, name), contents, pages, fingerprint: job.fingerprint });
      }
    return made;
  }

  async #render(printable: PrintJob): Promise<Rendered> {
    const { printRenderer } = this.#ports;
    if (printable.content.kind !== 'plot') return printRenderer.pdf(printable);
    const { svg, png } = await printRenderer.pictures(printable);
    return { bytes: png, svg, pages: 0 };
  }
}
