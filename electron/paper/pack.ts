import { join } from 'node:path';
import { type Cell, coordinateRows } from '../../src/paper/coordinates.ts';
import { type Printable, printableOf } from '../../src/paper/pack.ts';
import { ABOUT, type Format, type Part, PARTS } from '../../src/paper/parts.ts';
import { fingerprint } from '../../src/paper/stamp.ts';
import type { Session } from '../../src/session/session.ts';
import { lessonFor } from '../resources.ts';
import { Press } from './press.ts';
import { csvOf, xlsxOf } from './spreadsheets.ts';

export interface Job {
  part: Part;
  printable: Printable;
  /** For the part that is a spreadsheet too. */
  rows: Cell[][];
  /** Of what the files hold, so a change that they would not show leaves the part up to date. */
  fingerprint: string;
}

/** What the press makes of a part. */
export interface Pressed {
  files: Partial<Record<Format, string | Uint8Array>>;
  /** The file to show as the preview. */
  proof: Uint8Array;
  pages?: number;
}

export function jobOf(part: Part, session: Session): Job {
  const lesson = lessonFor(session);
  const printable = printableOf(part, lesson, session);
  const rows = part === 'coordinates' ? coordinateRows(lesson, session.students) : [];
  return { part, printable, rows, fingerprint: fingerprint([printable, rows]) };
}

/** Chromium writes each page's dictionary in plain text. */
const pagesIn = (pdf: Uint8Array) =>
  Buffer.from(pdf)
    .toString('latin1')
    .split(/^<<\/Type \/Page$/m).length - 1;

/** Makes the parts of the pack, and keeps the latest of each, so that what was previewed need not be made again. */
export class Pack {
  readonly press = new Press('files');
  /** The slips are half of the work, so they have a window, and a core, of their own. */
  readonly #slipPress = new Press('files');
  readonly #made = new Map<Part, { fingerprint: string; pressed: Promise<Pressed> }>();

  pressed(job: Job): Promise<Pressed> {
    const { part, fingerprint } = job;
    const known = this.#made.get(part);
    if (known?.fingerprint === fingerprint) return known.pressed;
    const pressed = this.#press(job);
    this.#made.set(part, { fingerprint, pressed });
    pressed.catch(() => this.#made.delete(part));
    return pressed;
  }

  async file(job: Job, format: Format): Promise<string | Uint8Array> {
    if (format !== 'csv' && format !== 'xlsx') return (await this.pressed(job)).files[format]!;
    return format === 'csv' ? csvOf(job.rows) : xlsxOf(job.rows, ABOUT[job.part].name);
  }

  /** Every file, ready for `writeFiles`. */
  async files(session: Session, folder: string, starting: (job: Job, done: number) => void = () => {}) {
    const files = [];
    const jobs = PARTS.map((part) => jobOf(part, session));
    for (const job of jobs) void this.pressed(job);
    for (const [done, job] of jobs.entries()) {
      const { part } = job;
      starting(job, done);
      for (const format of ABOUT[part].formats) {
        const pages = format === 'pdf' ? (await this.pressed(job)).pages : undefined;
        files.push({ path: join(folder, `${part}.${format}`), contents: await this.file(job, format), pages });
      }
    }
    return files;
  }

  close(): void {
    this.press.close();
    this.#slipPress.close();
  }

  async #press({ part, printable }: Job): Promise<Pressed> {
    if (part === 'plot') {
      const files = await this.press.pictures(printable);
      return { files, proof: files.png };
    }
    const pdf = await (part === 'slips' ? this.#slipPress : this.press).pdf(printable);
    return { files: { pdf }, proof: pdf, pages: pagesIn(pdf) };
  }
}
