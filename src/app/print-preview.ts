import { sum } from 'd3';
import { Cancelled } from '../base/errors.ts';
import { memoize } from '../base/memoize.ts';
import type { Part } from '../views/paper/parts.ts';
import { type Job, type Pack, sizeOfLarge } from './pack.ts';
import type { Services } from './services.ts';

/** The chosen part's own pages, so the preview cannot differ from the paper. */
interface Pages {
  part: Part;
  fingerprint: string;
  /** The batches that have been made: PDFs, or the plot's PNG. */
  batches: { bytes: Uint8Array; pages: number }[];
  whole: boolean;
}

/** The pages are counted once the part has been made. */
export type PartSizes = Partial<Record<Part, { fingerprint: string; estimate: number; pages?: number }>>;

const NO_PARTS: PartSizes = {};

/** What the Print screen shows of the pack. Of a large one, only the pages that are scrolled to are made. */
export class PrintPreview {
  part: Part = 'cards';
  parts = NO_PARTS;
  pages: Pages | null = null;
  /** Why the parts could not be made. */
  failure: string | null = null;

  readonly #services: Pick<Services, 'ui' | 'system'>;
  readonly #pack: Pack;
  /** How many batches of the chosen part have been scrolled to. */
  #wanted = 1;
  #run?: object;

  constructor(services: Pick<Services, 'ui' | 'system'>, pack: Pack) {
    this.#services = services;
    this.#pack = pack;
  }

  choose(part: Part): void {
    if (part !== this.part) this.#wanted = 1;
    this.part = part;
  }

  scrollTo(batches: number): void {
    this.#wanted = Math.max(this.#wanted, batches);
  }

  /** There are no jobs while the screen is closed. */
  follow(jobs: Job[] | null): void {
    this.#refresh(jobs, this.part, this.#wanted);
  }

  readonly #refresh = memoize((jobs: Job[] | null, part: Part, wanted: number) => {
    const run = (this.#run = {});
    if (!jobs) {
      [this.parts, this.pages, this.#wanted] = [NO_PARTS, null, 1];
      return;
    }
    this.#make(jobs, jobs.find((job) => job.part === part) ?? jobs[0]!, wanted, run).catch((error: unknown) => {
      if (error instanceof Cancelled) return;
      this.#services.system.logError('The preview failed', error);
      if (run !== this.#run) return;
      this.failure = error instanceof Error ? error.message : String(error);
      this.#services.ui.publish();
    });
  });

  /** The part in view comes first. The rest are made for their page counts, unless the pack is large. */
  async #make(jobs: Job[], chosen: Job, wanted: number, run: object): Promise<void> {
    const known = this.parts;
    this.parts = Object.fromEntries(
      jobs.map(({ part, fingerprint, estimate }) => [
        part,
        known[part]?.fingerprint === fingerprint ? known[part] : { fingerprint, estimate },
      ]),
    );
    if (this.pages?.fingerprint !== chosen.fingerprint) this.pages = null;
    [this.part, this.failure] = [chosen.part, null];
    const isLarge = Boolean(sizeOfLarge(jobs));
    const goOn = () => {
      if (run !== this.#run) throw new Cancelled();
    };
    for (const job of [chosen, ...jobs.filter((job) => job !== chosen && !isLarge)]) {
      const { part, fingerprint, estimate } = job;
      const batches = await this.#pack.rendered(job, goOn, isLarge ? wanted : Infinity);
      goOn();
      const whole = batches.length === job.batches.length;
      if (job === chosen && batches.length > (this.pages?.batches.length ?? 0))
        this.pages = { part, fingerprint, whole, batches: batches.map(({ bytes, pages }) => ({ bytes, pages })) };
      if (whole)
        this.parts = { ...this.parts, [part]: { fingerprint, estimate, pages: sum(batches, ({ pages }) => pages) } };
      this.#services.ui.publish();
    }
  }
}
