import { message } from '../../base/format/phrase.ts';
import { tally } from '../../base/text/count.ts';
import { languageOfTexts } from '../../base/text/language.ts';
import { stopWordsIn } from '../../base/text/stop-lists.ts';
import { keysOf } from '../../base/text/words.ts';
import type { Lesson } from '../../engine/lesson.ts';
import { reachesCosine } from '../examples.ts';
import { SECTION_NAMES } from '../sections.ts';
import { aside, lead, list, matrixOn, rowFor } from '../slide.ts';
import type { StepKind } from '../step.ts';

const MORE_WORDS = 3;

/** The texts' vocabulary, and their matrix with a few more of its columns. */
function widened({ exercise, stages: [stage] }: Lesson) {
  const texts = exercise.documents.map(({ text }) => keysOf(text));
  const having = new Map<string, number>();
  for (const keys of texts) for (const key of new Set(keys)) having.set(key, (having.get(key) ?? 0) + 1);
  const stopWords = stopWordsIn(languageOfTexts(exercise.documents));
  const isNew = (key: string) => !stopWords.has(key) && !tally(key, stage.axes).counts.some(Boolean);
  const words = [...having]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 200)
    .map(([key]) => key)
    .filter(isNew)
    .slice(0, MORE_WORDS);
  const rows = stage.space.items.map((item, at) =>
    rowFor(item, [...item.vector, ...words.map((word) => texts[at]!.filter((key) => key === word).length)]),
  );
  const matrix = matrixOn(stage, rows.slice(0, 4));
  return { size: having.size, matrix: { ...matrix, columns: [...matrix.columns, ...words, '…'] } };
}

export const recap: StepKind = (lesson) => {
  if (!reachesCosine(lesson)) return [];
  const section = SECTION_NAMES.closing;
  return [
    {
      id: 'dimensions',
      section,
      title: message('dimensions.title', { axes: lesson.stages[0].axes.length }),
      seconds: 60,
      priority: 4,
      needs: ['cosine', 'matrix'],
      slide() {
        const { size, matrix } = widened(lesson);
        return {
          blocks: [matrix, ...lead(message('dimensions.lead', { size })), ...aside(message('dimensions.same'))],
        };
      },
      notes: () => ({
        say: message('dimensions.say'),
        answer: message('dimensions.answer'),
      }),
    },
    {
      id: 'recap',
      section,
      title: message('recap.title'),
      seconds: 45,
      priority: 1,
      needs: ['cosine', 'vector'],
      slide: () => ({
        blocks: [
          list(
            message('recap.count'),
            message('recap.direction'),
            message('recap.cosine'),
            message('recap.ranks'),
            message('recap.limit'),
          ),
        ],
      }),
      notes: () => ({ say: message('recap.say') }),
    },
  ];
};
