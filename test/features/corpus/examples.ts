import * as fc from 'fast-check';
import type { Weight } from '../../../src/base/vectors/weights.ts';
import { readCorpus } from '../../../src/engine/matrix/corpus.ts';
import { countTerms, NO_SWITCHES, type Switches } from '../../../src/engine/matrix/counts.ts';
import { weighCounts } from '../../../src/engine/matrix/matrix.ts';
import { Explorer } from '../../../src/features/corpus/explorer.ts';
import { DEFAULT_CORPUS_OPTIONS } from '../../../src/features/corpus/options.ts';

export const documentsOf = (texts: string[]) => texts.map((text) => ({ title: 'Untitled', text }));
export const corpusOf = (texts: string[]) => readCorpus(documentsOf(texts));
export const countsOf = (texts: string[], switches: Partial<Switches> = {}) =>
  countTerms(corpusOf(texts), { ...NO_SWITCHES, ...switches });
export const matrixOf = (texts: string[], weight: Weight = 'count', switches: Partial<Switches> = {}) =>
  weighCounts(countsOf(texts, switches), weight);

export function explorerOf(texts: string[]) {
  const documents = documentsOf(texts);
  const explorer = new Explorer(documents, readCorpus(documents), new Set(['the', 'a', 'and', 'of']));
  const ask = (changes = {}, progress = () => {}) =>
    explorer.answer({ ...DEFAULT_CORPUS_OPTIONS, weight: 'count', ...changes }, progress);
  return { explorer, ask };
}

/** Each text shares a word with the next, so hundreds of singular values all but tie. */
export const CHAIN = Array.from({ length: 900 }, (_, at) => `w${at} w${at + 1}`);

const word = fc.constantFrom('the', 'The', 'of', 'cat', 'cats', 'dog', 'café', 'CAFÉ', "dog's", 'encyclopaedias');
export const anyText = fc.array(word, { maxLength: 12 }).map((words) => words.join(' '));
export const anyTexts = fc.array(anyText, { maxLength: 8 });
export const anySwitches = fc.record({
  stopWords: fc.constantFrom(null, new Set(['the', 'of'])),
  stemming: fc.boolean(),
  leastDocuments: fc.nat(3),
  pairs: fc.boolean(),
});
