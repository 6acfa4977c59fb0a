import { builtIn } from '../../electron/resources.ts';
import { ROUNDS } from '../../src/engine/rounds/index.ts';
import { exerciseOf } from '../../src/model/exercise/exercise.ts';
import { LONGEST_TEXT, MOST_DOCUMENTS } from '../../src/model/exercise/limits.ts';
import { corpusFile, documentsIn } from './corpus/texts.ts';

/** As many documents as an exercise can have, each nearly as long as it can be, with twelve rounds. */
export function largestExercise() {
  const all = documentsIn(corpusFile('speeches'))
    .map(({ text }) => text)
    .join(' ');
  const documents = Array.from({ length: MOST_DOCUMENTS }, (_, at) => ({
    title: `Part ${at + 1}`,
    text: all.slice(at * 3 * LONGEST_TEXT).slice(0, LONGEST_TEXT - 200),
  }));
  const axes = ['war', 'people', 'trade'].map((word) => ({ words: [word], inflections: false }));
  const exercise = exerciseOf({ title: 'Speeches', documents, axes, queries: ['war', 'people trade', 'trade war'] });
  return {
    ...builtIn(),
    ...exercise,
    rounds: ROUNDS.filter(({ kind }) => kind !== 'tfidf').map(({ kind }) => ({ kind, unit: kind === 'count' })),
  };
}

/** The same rounds on paragraphs, with thirty queries. */
export function manyRounds() {
  const largest = largestExercise();
  const documents = largest.documents.map((document) => ({ ...document, text: document.text.slice(0, 2500) }));
  const words = ['war', 'people', 'trade'];
  const texts = Array.from({ length: 30 }, (_, at) => [...(at + 1).toString(3)].map((digit) => words[digit]).join(' '));
  return { ...largest, documents, queries: texts.map((text, at) => ({ id: `q${at + 1}`, text })) };
}
