import { z } from 'zod';
import type { Entry, Findings } from '../corpus/findings.ts';
import { FIRST_INQUIRY, type Inquiry, OUTLOOKS } from '../corpus/inquiry.ts';
import { type TableName, TABLES } from '../corpus/table-names.ts';
import { MOST_DOCUMENTS } from '../exercise/exercise.ts';
import { line } from '../session/schema.ts';
import { command, type Of } from '../session/commands.ts';
import { MOST_REACH } from '../corpus/co-occurrence.ts';
import { WEIGHTS } from '../vectors/weights.ts';

const documentIndex = z.int().min(0);

/** Everything that the instructor has chosen. With the texts, it decides all that is shown. */
export const inquirySchema = z.object({
  outlook: z.enum(OUTLOOKS),
  weight: z.enum(WEIGHTS),
  stopWords: z.boolean(),
  stemming: z.boolean(),
  leastDocuments: z.int().min(1),
  pairs: z.boolean(),
  /** The heat map's top left cell. */
  row: documentIndex,
  column: z.int().min(0),
  query: line,
  word: line,
  reach: z.int().min(1).max(MOST_REACH),
  selected: documentIndex.nullable(),
  pointed: documentIndex.nullable(),
});

export const CORPUS_COMMANDS = [
  command('inquire', { changes: inquirySchema.partial() }),
  command('find-term', { text: line }),
  command('pick-documents', { documents: z.array(documentIndex).max(MOST_DOCUMENTS), picked: z.boolean() }),
  command('send-to-floor'),
  command('export-corpus-table', { table: z.enum(Object.keys(TABLES) as TableName[]) }),
  command('export-corpus-figure', { name: line, format: z.enum(['svg', 'png']), contents: z.instanceof(Uint8Array) }),
  command('cancel-corpus-work'),
  /** Goes back to the exercise's own texts. */
  command('close-corpus'),
] as const;
export type CorpusCommand = Of<typeof CORPUS_COMMANDS>;

export interface OpenedCorpus {
  name: string;
  /** The exercise's own texts. */
  own: boolean;
  documents: number;
  tokens: number;
}

export interface Picked extends Entry {
  /** Only its beginning fits on a floor. */
  cut: boolean;
}

/** The parts of the projector's view. They are sent only while the corpus is being projected. */
export type ProjectedCorpus = { corpus: OpenedCorpus | null } & { [Part in keyof Findings]: Findings[Part] | null };

/** The parts of the console's view. */
export interface CorpusView extends ProjectedCorpus {
  /** What the controls show. The findings follow it. */
  corpusInquiry: Inquiry;
  corpusPicked: Picked[];
  /** Set only when work takes long enough to notice. */
  corpusWork: { doing: string; share: number } | null;
}

export const NO_PROJECTED_CORPUS: ProjectedCorpus = {
  corpus: null,
  corpusTreatment: null,
  corpusScene: null,
  corpusCloud: null,
  corpusPassage: null,
};

export const NO_CORPUS: CorpusView = {
  ...NO_PROJECTED_CORPUS,
  corpusInquiry: FIRST_INQUIRY,
  corpusPicked: [],
  corpusWork: null,
};

export function projectedCorpus(view: CorpusView): ProjectedCorpus {
  const { corpus, corpusTreatment, corpusScene, corpusCloud, corpusPassage } = view;
  return { corpus, corpusTreatment, corpusScene, corpusCloud, corpusPassage };
}
