import type { Inquiry } from '../../../src/corpus/inquiry.ts';

/** What the console can do to a scene. The projector has none, and only shows it. */
export interface Helm {
  readonly inquiry: Inquiry;
  inquire(changes: Partial<Inquiry>): Promise<unknown>;
  isPicked(index: number): boolean;
  pick(documents: number[], picked: boolean): Promise<unknown>;
}
