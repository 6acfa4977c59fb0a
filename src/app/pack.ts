import type { Language } from '../base/format/language.ts';
import { translated } from '../base/format/phrase.ts';
import type { Lesson } from '../engine/lesson.ts';
import type { Session } from '../model/session/schema.ts';
import { scriptOf } from '../script/script.ts';
import { type Cell, coordinateRows } from '../views/paper/coordinates.ts';
import { type PackSource, partsOf, printableOf } from '../views/paper/pack.ts';
import { ABOUT, type Format, type Part } from '../views/paper/parts.ts';
import { fingerprint } from '../views/paper/stamp.ts';
import { inLanguage, type PrintJob } from './paper-page.ts';
import type { Contents, Ports } from './ports.ts';

export interface Job {
  part: Part;
  printable: PrintJob;
  /** For the part that is a spreadsheet too. */
  rows: Cell[][];
  decimalSign: string;
  /** Of what the files hold, so a change that they would not show leaves the part up to date. */
  fingerprint: string;
}

interface Rendered {
  files: Partial<Record<Format, Contents>>;
  /** The file to show on the Print screen. */
  preview: Uint8Array;
  pages?: number;
}

export function jobOf(part: Part, lesson: Lesson, session: PackSource, language: Language): Job {
  const printable = inLanguage(printableOf(part, lesson, session), language);
  const rows =
    part === 'coordinates'
      ? translated(coordinateRows(scriptOf(lesson, session.options).lesson, session.students), language)
      : [];
  return { part, printable, rows, decimalSign: language.decimalSign, fingerprint: fingerprint([printable, rows]) };
}

/** Makes the parts of the pack, and keeps the latest of each, so that what was previewed need not be made again. */
export class Pack {
  readonly #ports: Pick<Ports, 'files' | 'printRenderer'>;
  readonly #made = new Map<Part, { fingerprint: string; rendered: Promise<Rendered> }>();

  constructor(ports: Pick<Ports, 'files' | 'printRenderer'>) {
    this.#ports = ports;
  }

  rendered(job: Job): Promise<Rendered> {
    const { part, fingerprint } = job;
    const known = this.#made.get(part);
    if (known?.fingerprint === fingerprint) return known.rendered;
    const rendered = this.#render(job);
    this.#made.set(part, { fingerprint, rendered });
    rendered.catch(() => this.#made.delete(part));
    return rendered;
  }

  async file(job: Job, format: Format): Promise<Contents> {
    const { files } = this.#ports;
    if (format !== 'csv' && format !== 'xlsx') return (await this.rendered(job)).files[format]!;
    return format === 'csv' ? files.csvOf(job.rows, job.decimalSign) : files.xlsxOf(job.rows, job.printable.title);
  }

  /** Every file, ready to be written. */
  async files(
    lesson: Lesson,
    session: Session,
    language: Language,
    folder: string,
    starting?: (part: Part, done: number) => void,
  ) {
    const made = [];
    const jobs = partsOf(lesson, session).map((part) => jobOf(part, lesson, session, language));
    for (const job of jobs) void this.rendered(job);
    for (const [done, job] of jobs.entries()) {
      starting?.(job.part, done);
      for (const format of ABOUT[job.part].formats) {
        const name = `${job.part}.${format}`;
        const pages = format === 'pdf' ? (await this.rendered(job)).pages : undefined;
        const contents = await this.file(job, format);
        made.push({ name, path: this.#ports.files.join(folder, name), contents, pages, fingerprint: job.fingerprint });
      }
    }
    return made;
  }

  async #render({ part, printable }: Job): Promise<Rendered> {
    const { printRenderer } = this.#ports;
    if (part === 'plot') {
      const files = await printRenderer.pictures(printable);
      return { files, preview: files.png };
    }
    const { bytes, pages } = await printRenderer.pdf(printable);
    return { files: { pdf: bytes }, preview: bytes, pages };
  }
}
