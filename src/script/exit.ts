import type { Lesson, Stage } from '../lesson/lesson.ts';
import { tuple } from '../phrases.ts';
import { isZero, length, scaled, unit } from '../vectors/vector.ts';

/** The exercise's own exit question, or one made from its texts. */
export function exitOf(
  { exercise, stages }: Lesson,
  last = stages.findLast((stage) => stage.walked)!,
): { question: string; answer: string; about: Stage } {
  if (exercise.exit.question.trim()) return { ...exercise.exit, about: last };
  const [counts, sphere] = stages;
  const item = counts.space.items
    .filter((item) => !isZero(item.vector))
    .sort((a, b) => length(b.vector) - length(a.vector))[0];
  if (item && counts.choice.kind === 'count' && sphere.walked && last !== counts) {
    return {
      about: sphere,
      question: `Somebody pastes ${item.label}, at ${tuple(item.vector)}, ten times over. Where does the new text stand with raw counts? And with the same twine as everybody else?`,
      answer: `With raw counts, at ${tuple(scaled(item.vector, 10))}: ten times as far out. With the same twine, exactly on ${item.label}, at ${tuple(unit(item.vector)!, 2)}. Its direction never changed.`,
    };
  }
  return {
    question: 'In one sentence: what decided where you stood at the end?',
    answer: last.round.idea,
    about: last,
  };
}
