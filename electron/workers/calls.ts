import { type MessagePort, type Worker } from 'node:worker_threads';
import { Refusal } from '../../src/refusal.ts';

type Jobs = Record<string, (...given: never[]) => unknown>;
type Message = { progress: number } | { id: number; result: unknown } | { id: number; error: string; refusal: boolean };

/** What a stopped worker's calls reject with. */
export class Cancelled extends Error {}

/** The main thread's end of a worker that does long work. Stopping it cancels that work and frees its memory. */
export class WorkerClient<Offered extends Jobs> {
  onProgress?: (share: number) => void;
  /** Called if the worker dies. */
  onLost?: () => void;

  readonly #worker: Worker;
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #calls = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
    worker.unref();
    worker.on('error', (error: NodeJS.ErrnoException) => {
      this.onLost?.();
      this.#rejectAll(
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Refusal('There is not enough memory to read that.') : error,
      );
    });
    worker.on('message', (message: Message) => {
      if ('progress' in message) return this.#waiting.size > 0 && this.onProgress?.(message.progress);
      const waiting = this.#waiting.get(message.id);
      this.#waiting.delete(message.id);
      return 'result' in message
        ? waiting?.resolve(message.result)
        : waiting?.reject(new (message.refusal ? Refusal : Error)(message.error));
    });
  }

  call<Job extends keyof Offered>(
    job: Job,
    ...given: Parameters<Offered[Job]>
  ): Promise<Awaited<ReturnType<Offered[Job]>>> {
    const id = ++this.#calls;
    this.#worker.postMessage({ id, job, given });
    return new Promise((resolve, reject) =>
      this.#waiting.set(id, { resolve: resolve as (result: unknown) => void, reject }),
    );
  }

  stop(): void {
    this.#rejectAll(new Cancelled());
    void this.#worker.terminate();
  }

  #rejectAll(error: Error): void {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}

/** The worker's end. */
export function serve(port: MessagePort, jobs: Jobs): void {
  port.on('message', async ({ id, job, given }: { id: number; job: string; given: never[] }) => {
    try {
      port.postMessage({ id, result: await jobs[job]!(...given) });
    } catch (error) {
      port.postMessage({
        id,
        error: error instanceof Error ? error.message : String(error),
        refusal: error instanceof Refusal,
      });
    }
  });
}

/** Reports progress from the worker, in steps large enough to see. */
export function progressTo(port: MessagePort): (share: number) => void {
  let told = -1;
  return (share) => {
    if (Math.abs(share - told) >= 0.02) port.postMessage({ progress: (told = share) });
  };
}
