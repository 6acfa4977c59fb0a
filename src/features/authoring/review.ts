import type { Language } from '../../base/format/language.ts';
import { textIn } from '../../base/format/phrase.ts';
import { type Lesson, taughtIn } from '../../engine/lesson.ts';
import { sentenceToCount } from '../../script/examples.ts';
import { isFirstLesson } from '../../script/step.ts';
import { exitOf } from '../../script/steps/exit.ts';
import { flawsOf, obstacleTo } from './flaws.ts';

/** What the editor says of an exercise, and offers where a field is empty. It takes every round to work out. */
export function reviewOf(lesson: Lesson, language: Language) {
  const taught = taughtIn(lesson);
  return {
    flaws: flawsOf(lesson),
    sentence: isFirstLesson(lesson) ? sentenceToCount(lesson) : '',
    exit: textIn(exitOf(lesson, taught.at(-1)!).question, language),
    rounds: taught.map((stage) => ({ kind: stage.choice.kind, plotted: stage.plotted, obstacle: obstacleTo(stage) })),
  };
}

export type Review = ReturnType<typeof reviewOf>;
