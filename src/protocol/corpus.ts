import { command, type Of } from '../session/commands.ts';

export const CORPUS_COMMANDS = [command('close-corpus')] as const;
export type CorpusCommand = Of<typeof CORPUS_COMMANDS>;

/** The parts of the console's view. */
export interface CorpusView {
  corpus: null;
}

export const NO_CORPUS: CorpusView = { corpus: null };

/** The parts of the projector's view. They are sent only while the corpus is being projected. */
export interface ProjectedCorpus {
  corpus: null;
}

export const NO_PROJECTED_CORPUS: ProjectedCorpus = { corpus: null };

export function projectedCorpus({ corpus }: CorpusView): ProjectedCorpus {
  return { corpus };
}
