import { sum } from 'd3';
import { keptWith, memoize } from '../base/memoize.ts';
import { type Lesson, type Stage, stageOf, taughtIn, without } from '../engine/lesson.ts';
import { NO_EDITS } from '../model/exercise/exercise.ts';
import type { ScriptEdits } from '../model/exercise/script-edits.ts';
import type { Answers, Options } from '../model/session/schema.ts';
import { NO_ANSWERS } from '../model/session/session.ts';
import { withAdded } from './added-steps.ts';
import { ANSWERS, type Fact, isTerm } from './facts.ts';
import { fitted } from './fit.ts';
import { faultIn, withMove } from './order.ts';
import { rewordedNotes, rewordedPoll, rewordedSlide, rewordedTask, rewordingBy } from './rewording.ts';
import { groupOf, isFirstLesson, PRIORITY, type Step, type StepDraft, type StepKind, walkId } from './step.ts';
import { STEP_KINDS } from './steps/index.ts';

const FIRST_LESSON = 50 * 60;

export interface Script {
  /** As this class meets it. */
  lesson: Lesson;
  /** Every step, whether or not there is time for it. */
  steps: Step[];
  /** Those that will be taught. */
  taught: Step[];
  /** Those that the time has no room for. */
  leftOut: Step[];
  /** The time that it was fitted to. */
  seconds: number;
  /** Edits that have nothing to apply to now. They apply again if their steps come back. */
  setAside: ScriptEdits;
}

function derived(lesson: Lesson, stages: Stage[]): StepDraft[] {
  const made = (kinds: StepKind[], stage: Stage) => kinds.flatMap((kind) => kind(lesson, stage));
  const ofStage = (stage: Stage) =>
    made(STEP_KINDS.eachStage, stage).map((step): StepDraft => {
      if (!stage.choice.optional || !stage.previous) return { ...step, madeFor: stage };
      const group = step.priority === PRIORITY.always ? walkId(stage) : step.group;
      return { ...step, madeFor: stage, group, priority: PRIORITY.usual + (step.priority + 1) / 10 };
    });
  return [
    ...made(STEP_KINDS.opening, stages[0]!),
    ...stages.flatMap(ofStage),
    ...made(STEP_KINDS.closing, taughtIn(lesson).at(-1)!),
  ];
}

/** Deriving is the slow part, and no edit to the script changes it. Each is kept by the stages that it leaves out. */
const derivations = new WeakMap<Lesson['stages'], Map<string, { stages: Lesson['stages']; steps: StepDraft[] }>>();

/** The lesson without some stages, and its derived steps, with the instructor's own among them and the instructor's times. */
function draftsOf(whole: Lesson, leftOut: Stage[]): { lesson: Lesson; drafts: StepDraft[] } {
  if (!derivations.has(whole.stages)) derivations.set(whole.stages, new Map());
  const [known, key] = [derivations.get(whole.stages)!, leftOut.map(({ id }) => id).join()];
  if (!known.has(key)) {
    const lesson = without(whole, leftOut);
    const offered = taughtIn(whole).map(({ id }) => stageOf(lesson, id));
    known.set(key, { stages: lesson.stages, steps: derived(lesson, offered) });
  }
  const { stages, steps } = known.get(key)!;
  const { added, times } = whole.exercise.script ?? NO_EDITS;
  const drafts = withAdded(steps, added).map((step) => {
    const time = times.find((each) => each.step === step.id);
    return time ? { ...step, seconds: time.seconds } : step;
  });
  return { lesson: leftOut.length > 0 ? { ...whole, stages } : whole, drafts };
}

/** A first lesson takes 50 minutes. Further rounds, and a further lesson, take what their steps do. */
function usualSeconds(lesson: Lesson, steps: readonly StepDraft[]): number {
  const usual = steps.filter((step) => !step.when && step.priority <= PRIORITY.usual);
  if (!isFirstLesson(lesson)) return sum(usual, (step) => step.seconds);
  const further = usual.filter(({ madeFor }) => madeFor && madeFor.space !== lesson.stages[0].space);
  return FIRST_LESSON + sum(further, (step) => step.seconds);
}

/** Puts each step where the class has got to by then. `told` are those that count as having been told. */
function placed(lesson: Lesson, ordered: StepDraft[], told: Set<string>, isTaught: (id: string) => boolean): Step[] {
  const firstTold = new Map<Fact, number>();
  const tellable = new Set(ordered.flatMap((step) => step.reveals ?? []));
  ordered.forEach(
    (step, at) => told.has(step.id) && step.reveals?.forEach((fact) => firstTold.has(fact) || firstTold.set(fact, at)),
  );
  const wordings = Map.groupBy(lesson.exercise.script?.wordings ?? [], (wording) => wording.step);

  return ordered.map((draft, at) => {
    const own = [...(draft.reveals ?? []), ...(draft.needs ?? [])];
    // An idea that no step of this lesson introduces is one that the class brings with it.
    const knows = (fact: Fact) =>
      (firstTold.get(fact) ?? Infinity) <= at || own.includes(fact) || (isTerm(fact) && !tellable.has(fact));
    const stage = lesson.stages.findLast((each) => knows(ANSWERS.spots(each))) ?? taughtIn(lesson)[0]!;
    const { items } = stage.space;
    const known = {
      stage,
      knows,
      placed: knows(ANSWERS.spots(stage)) ? items : items.filter((item) => knows(ANSWERS.spot(stage, item))),
    };
    const reworded = rewordingBy(wordings.get(groupOf(draft)) ?? []);
    const { section, title, task, entry } = draft;
    return {
      ...draft,
      ...known,
      title: reworded(title, 'heading'),
      task: task && rewordedTask(task, reworded),
      entry: entry?.poll ? { ...entry, poll: rewordedPoll(entry.poll, reworded) } : entry,
      slide: (classroom, reword = reworded) =>
        rewordedSlide(
          { kicker: section, heading: title, ...draft.slide({ ...classroom, ...known, isTaught }) },
          reword,
        ),
      notes: (classroom, reword = reworded) => rewordedNotes(draft.notes({ ...classroom, ...known, isTaught }), reword),
    };
  });
}

function make(
  whole: Lesson,
  minutes: number | null,
  skipped: string[],
  kept: string[],
  claims: Answers['claims'],
): Script {
  const all = draftsOf(whole, []).drafts;
  const seconds = minutes === null ? usualSeconds(whole, all) : minutes * 60;
  const planned = fitted(all, seconds, kept);

  // A class that does not come to a stage has nothing to do there.
  const isLeftOut = (stage: Stage) =>
    stage.previous && (skipped.includes(walkId(stage)) || !planned.has(walkId(stage)));
  const { lesson, drafts } = draftsOf(whole, taughtIn(whole).filter(isLeftOut));
  let ordered = drafts;
  const isTold = (step: StepDraft) =>
    (planned.has(step.id) || step.when?.(claims) === true) && step.madeFor?.taught !== false;

  const edits = lesson.exercise.script ?? NO_EDITS;
  const moves = edits.moves.filter((move) => {
    const next = withMove(ordered, move);
    const holds = next && !faultIn(next.filter((step) => step.when || isTold(step)));
    if (holds) ordered = next;
    return !holds;
  });

  const told = new Set(ordered.filter(isTold).map((step) => step.id));
  const isTaught = (id: string) => told.has(id) && !skipped.includes(id);
  const steps = placed(lesson, ordered, told, isTaught);
  const has = (id: string) => steps.some((step) => step.id === id || step.group === id);
  return {
    lesson,
    steps,
    seconds,
    taught: steps.filter((step) => isTaught(step.id)),
    leftOut: steps.filter((step) => !planned.has(step.id) && !step.when && !step.isIdle?.(isTaught)),
    setAside: {
      moves,
      added: edits.added.filter(({ id }) => !has(id)),
      wordings: edits.wordings.filter(({ step }) => !has(step)),
      times: edits.times.filter(({ step }) => !has(step)),
    },
  };
}

const makerOf = keptWith<Lesson, [], typeof make>(() => memoize(make));

/** The one source of steps for the console, the projector, paper and every export. It is never stored, so it cannot go stale. */
export function scriptOf(
  lesson: Lesson,
  { minutes, skipped, kept }: Pick<Options, 'minutes' | 'skipped' | 'kept'>,
  claims: Answers['claims'] = NO_ANSWERS.claims,
): Script {
  return makerOf(lesson)(lesson, minutes, skipped, kept, claims);
}

/** An unknown id gives the first step, which reveals nothing. */
export function stepOf({ steps }: Script, id: string): Step {
  return steps.find((step) => step.id === id) ?? steps[0]!;
}

/** The taught steps that come before a step, which need not be taught itself. */
export function taughtBefore({ steps, taught }: Script, step: Step): Step[] {
  const earlier = new Set(steps.slice(0, steps.indexOf(step)));
  return taught.filter((other) => earlier.has(other));
}

/** From a step that was left out, the way leads through the rest of its group, so that a question is not left unanswered. */
export function stepBeside({ steps, taught }: Script, step: Step, way: 'next' | 'back'): Step | undefined {
  const at = steps.indexOf(step);
  const joins = (other: Step) => !taught.includes(step) && groupOf(other) === (step.serves ?? groupOf(step));
  const beyond = way === 'next' ? steps.slice(at + 1) : steps.slice(0, at).reverse();
  return beyond.find((other) => taught.includes(other) || joins(other));
}

/** The seconds that the plan gives to the steps before this one, or to all of them. */
export function secondsBefore(script: Script, step?: Step): number {
  return sum(step ? taughtBefore(script, step) : script.taught, (other) => other.seconds);
}

/** Runs of steps with one section. */
export function bySection(steps: readonly Step[]): Step[][] {
  const starts = steps.flatMap((step, at) => (`${step.section}` === `${steps[at - 1]?.section}` ? [] : at));
  return starts.map((start, at) => steps.slice(start, starts[at + 1]));
}
