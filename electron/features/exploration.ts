import type { Findings } from '../../src/corpus/findings.ts';
import { agree, costlyPart, type Inquiry } from '../../src/corpus/inquiry.ts';
import type { CorpusView } from '../../src/protocol/corpus.ts';
import type { Texts } from '../workers/corpus-jobs.ts';
import type { Reader } from '../workers/reader.ts';

/** Work that ends sooner than this many milliseconds shows no progress bar. */
const NOTICEABLE = 200;

interface Listener {
  show(parts: Partial<CorpusView>): void;
  work(work: CorpusView['corpusWork']): void;
  /** The worker died, and its corpus with it. */
  lost(): void;
}

/** One corpus in a worker of its own. One inquiry is out at a time, so an answer can never overtake a later one. */
export class Exploration {
  readonly worker: Reader;
  readonly #listener: Listener;
  #wanted!: Inquiry;
  #shown!: Inquiry;
  #findings!: Findings;
  #out?: { inquiry: Inquiry; abandon: Int32Array };
  #pump?: Promise<void>;

  constructor(worker: Reader, listener: Listener) {
    worker.onLost = listener.lost;
    this.worker = worker;
    this.#listener = listener;
  }

  async open(doing: string, texts: Texts, first: Inquiry) {
    const opened = await this.#showing(doing, this.worker.call('open', texts, first));
    this.#wanted = this.#shown = opened.inquiry;
    this.#findings = opened.findings;
    return opened;
  }

  inquire(inquiry: Inquiry): void {
    this.#wanted = inquiry;
    if (this.#out && !agree(costlyPart(this.#out.inquiry), costlyPart(inquiry))) Atomics.store(this.#out.abandon, 0, 1);
    this.#listener.show({ corpusInquiry: inquiry });
  }

  /** Goes back to the settings of what is on the screen. */
  cancel(): void {
    this.inquire({ ...this.#wanted, ...costlyPart(this.#shown) });
  }

  /** Resolves once the latest inquiry is answered. */
  settle(): Promise<void> {
    if (this.#wanted !== this.#shown) this.#pump ??= this.#answer();
    return this.#pump ?? Promise.resolve();
  }

  async #answer(): Promise<void> {
    try {
      while (this.#wanted !== this.#shown) {
        const { inquiry, abandon } = (this.#out = {
          inquiry: this.#wanted,
          abandon: new Int32Array(new SharedArrayBuffer(4)),
        });
        const changed = await this.#showing('Working it out', this.worker.call('answer', inquiry, abandon));
        this.#findings = { ...this.#findings, ...changed };
        if (Atomics.load(abandon, 0)) continue;
        this.#shown = inquiry;
        this.#listener.show(this.#findings);
      }
    } catch (error) {
      this.inquire(this.#shown);
      throw error;
    } finally {
      this.#out = this.#pump = undefined;
    }
  }

  async #showing<Result>(doing: string, call: Promise<Result>): Promise<Result> {
    let latest = 0;
    let noticed = false;
    const report = (share: number) => {
      latest = share;
      if (noticed) this.#listener.work({ doing, share });
    };
    this.worker.onProgress = report;
    const timer = setTimeout(() => ((noticed = true), report(latest)), NOTICEABLE);
    try {
      return await call;
    } finally {
      clearTimeout(timer);
      this.worker.onProgress = undefined;
      if (noticed) this.#listener.work(null);
    }
  }
}
