import { message } from '../../base/format/phrase.ts';
import { keysOf } from '../../base/text/words.ts';
import { sentenceToCount } from '../examples.ts';
import { SECTION_NAMES } from '../sections.ts';
import { lead } from '../slide.ts';
import { isFirstLesson, type StepKind } from '../step.ts';

export const bagOfWords: StepKind = (lesson) => {
  if (!isFirstLesson(lesson)) return [];
  return [
    {
      id: 'bag',
      section: SECTION_NAMES.why,
      title: message('bag.title'),
      seconds: 45,
      priority: 1,
      reveals: ['bag'],
      slide() {
        const text = sentenceToCount(lesson);
        const chips = [...Map.groupBy(keysOf(text), (key) => key)]
          .map(([key, all]) => ({ text: key, count: all.length }))
          .sort((a, b) => a.text.localeCompare(b.text, 'en'));
        return {
          blocks: [
            { kind: 'passage', title: [], text: [{ text }] },
            { kind: 'chips', groups: [{ label: '', chips }] },
            ...lead(message('bag.lead')),
          ],
        };
      },
      notes: () => ({
        say: message('bag.say'),
        mistakes: [message('bag.mistake')],
      }),
    },
  ];
};
