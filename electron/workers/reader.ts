import { WorkerClient } from './calls.ts';
import type { Jobs } from './thread.ts';
import startThread from './thread.ts?nodeWorker';

/** A worker that reads texts or a roster, and can go on to explore the texts as a corpus. */
export type Reader = WorkerClient<Jobs>;

// V8 would let its nursery grow by tens of megabytes that a worker on typed arrays has no use for.
export const startReader = (): Reader =>
  new WorkerClient(startThread({ resourceLimits: { maxYoungGenerationSizeMb: 12 } }));
