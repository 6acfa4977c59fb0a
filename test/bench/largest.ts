import { builtIn } from '../../electron/resources.ts';
import { ROUNDS } from '../../src/engine/rounds/index.ts';
import { exerciseOf } from '../../src/model/exercise/exercise.ts';
import { LONGEST_TEXT, MOST_DOCUMENTS } from '../../src/model/exercise/limits.ts';
import { FLOOR } from '../samples.ts';
import { corpusFile, documentsIn } from './corpus/texts.ts';

/** As many documents as an exercise can have, each of four sentences. */
export function sixtyShort() {
  const sentences = FLOOR.documents.flatMap((document) => document.text.split(/(?<=[.;]) /));
  const documents = Array.from({ length: MOST_DOCUMENTS }, (_, at) => ({
    id: `d${at + 1}`,
    title: `Text ${at + 1}`,
    text: [at, at * 3 + 1, at * 7 + Math.floor(at / 9), at * 5 + Math.floor(at / 4)]
      .map((n) => sentences[n % sentences.length])
      .join(' '),
  }));
  return { ...FLOOR, documents };
}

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
