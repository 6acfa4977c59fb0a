import { fold } from '../../base/text/characters.ts';
import { newStep } from '../../model/exercise/added-step.ts';
import { NO_EDITS } from '../../model/exercise/exercise.ts';
import type { Exercise, Query } from '../../model/exercise/schema.ts';
import type { AddedStep } from '../../model/exercise/script-edits.ts';
import { ANSWERS, type Fact } from '../../script/facts.ts';
import type { Script } from '../../script/script.ts';
import { normalisingSection, SECTION_NAMES } from '../../script/sections.ts';
import { groupOf, type Step } from '../../script/step.ts';
import { LESSON_PARTS } from './lesson-parts.ts';
import type { Offer } from './offers.ts';

/** A longer question needs the whole slide. */
const LONGEST_BESIDE_A_PLOT = 260;
/** As long as the lesson's own steps of the kind, from whose time they are taken. */
const SECONDS = { goal: 25, question: 75 };

/** The queries that a question quotes, or names by number. */
function queriesIn(text: string, queries: readonly Query[]): Query[] {
  const numbers = [...text.matchAll(/\b(?:q|query )(\d{1,2})\b/gi)].map(([, number]) => Number(number));
  const quoted = [...text.matchAll(/["“‘«]\s*([^"”’»]+?)[\s,.?]*["”’»]/g)].map(([, words]) => fold(words!));
  return queries.filter((query, at) => numbers.includes(at + 1) || quoted.includes(fold(query.text)));
}

/** The step that an offer follows: the last of its part, or of a later one that has an answer which it speaks of. */
function stepBefore({ kind, text, part }: Offer, { lesson, steps }: Script): Step {
  const [raw, unit] = lesson.stages;
  const { why, counting, near, searching, problem, angle, closing } = SECTION_NAMES;
  const sections = [why, counting, near, searching, problem, normalisingSection(unit), angle, closing].map(String);
  const rankOf = (step: Step) => sections.indexOf(`${step.section}`);
  const telling = (fact: Fact) => steps.find((step) => step.reveals?.includes(fact));

  const named = kind === 'goal' && part === 'opening' && /\bvector/i.test(text) && telling('vector');
  if (named) return named;
  const own = LESSON_PARTS.indexOf(part);
  const stage = own < LESSON_PARTS.indexOf('normalising') ? raw : unit;
  const queries = kind === 'question' ? queriesIn(text, lesson.exercise.queries) : [];
  const least = Math.max(own, ...queries.flatMap((query) => telling(ANSWERS.ranking(stage, query)) ?? []).map(rankOf));
  // A disputed count has a step only while its document is there, and the exit question ends the lesson.
  const lasting = steps.filter((step) => !step.when && groupOf(step) !== 'exit');
  const first = lasting.find((step) => rankOf(step) >= least) ?? lasting.at(-1)!;
  return lasting.findLast((step) => rankOf(step) === rankOf(first))!;
}

/** A fresh exercise, with each offer as a step in its place. `script` is that exercise's. */
export function withOffers(script: Script, offers: readonly Offer[], newId: () => string): Exercise {
  const { exercise } = script.lesson;
  if (offers.length === 0) return exercise;
  // Offers that share a place follow one another, in the worksheet's order.
  const latest = new Map<Step, string>();
  const added = offers.map((offer): AddedStep => {
    const { kind, label, text, answer } = offer;
    const before = stepBefore(offer, script);
    const step = newStep(kind === 'goal' ? 'text' : 'question', newId(), latest.get(before) ?? before.id);
    latest.set(before, step.id);
    const plot = kind === 'question' && offer.part !== 'closing' && text.length <= LONGEST_BESIDE_A_PLOT;
    return { ...step, heading: label, text, notes: answer, plot, seconds: SECONDS[kind] };
  });
  return { ...exercise, script: { ...NO_EDITS, added } };
}
