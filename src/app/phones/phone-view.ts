import { dequal } from 'dequal/lite';
import type { Language, LanguageData } from '../../base/format/language.ts';
import { translated } from '../../base/format/phrase.ts';
import { eachOnce, memoize, steadied } from '../../base/memoize.ts';
import type { Lesson } from '../../engine/lesson.ts';
import { fullName, type Item } from '../../engine/space.ts';
import { ballotsOn, keyOfPoll, SUGGESTIONS } from '../../model/session/ballots.ts';
import type { Session } from '../../model/session/schema.ts';
import { ANSWERS } from '../../script/facts.ts';
import { answeredAt, givenTo, partsFor, type TaskPart } from '../../script/prompts.ts';
import { type Script, stepOf } from '../../script/script.ts';
import { aside, type Slide } from '../../script/slide.ts';
import type { Step } from '../../script/step.ts';
import { besideTask, type Outcome, questionOf, readingsOf } from '../../views/student/student-view.ts';
import type { Presentation } from '../session/presentation.ts';
import { currentSlide } from '../session/projected.ts';
import { itemOf, mayChangeItem, openParts } from './ballot-box.ts';

// In characters. A hundred phones share one Wi-Fi.
const ROOM_FOR_TEXTS = 12_000;
const LARGEST_IMAGE = 200_000;

/** All that the phones' views are made from. */
export interface Showing {
  session: Session;
  script: Script;
  presentation: Presentation;
  language: Language;
  /** Only the messages that the page itself needs. */
  catalogue: LanguageData;
  /** Whether the class is at this step, and the instructor is not just looking at it. */
  isLive: boolean;
}

/** The traffic is not encrypted, so it carries no names. */
function slideFor({ session, script, presentation: { live, showing, explore } }: Showing, step: Step): Slide {
  const nameless = { ...session, options: { ...session.options, hideNames: true } };
  const slide = currentSlide(nameless, script, live, showing === 'floor' ? explore : undefined);
  const task = live || showing === 'floor' ? undefined : step.task;
  const { figure, blocks, ...rest } = besideTask(slide, task, questionOf(task));
  const isHeavy = figure?.kind === 'image' && figure.address.length > LARGEST_IMAGE;
  return isHeavy ? { ...rest, blocks: [...aside(figure.description), ...blocks] } : { ...rest, figure, blocks };
}

/** Each part is worked out once for all the phones that share it, and stays the very same until it changes. */
export function phoneViews() {
  const textsOf = memoize((lesson: Lesson, language: Language) =>
    translated({ readings: readingsOf(lesson, ROOM_FOR_TEXTS), items: lesson.assignable.map(fullName) }, language),
  );
  const sameSlide = steadied<Slide | null>(dequal);
  const numbersOf = memoize((phones: Session['phones']) => new Map(phones.map(({ key }, at) => [key, at])));

  const tasksAt = memoize((script: Script, step: Step, language: Language) =>
    eachOnce((own: Item) => {
      const parts = openParts(script, step, own);
      const told = answeredAt(script, step).flatMap((asking) => partsFor(script.lesson, asking, own));
      const outcomeOf = (part: TaskPart) =>
        eachOnce((answer: string) => {
          const { passage, ...verdict } = part.verdictOn(JSON.parse(answer) as string);
          return translated<Outcome>({ ...verdict, name: part.name }, language);
        });
      return {
        parts,
        told: told
          .filter(({ prompt }) => prompt.kind !== 'write')
          .map((part) => ({ part, outcomeOf: outcomeOf(part) })),
        prompts: translated(
          parts.map(({ about, prompt }) => ({ key: keyOfPoll(about), prompt })),
          language,
        ),
        given: translated(
          step.task?.kind === 'work' ? [step.task.question, ...givenTo(script.lesson, step.task, own)] : [],
          language,
        ),
      };
    }),
  );

  return (showing: Showing) => {
    const { session, script, presentation, language, catalogue, isLive } = showing;
    const step = stepOf(script, session.progress.step);
    const isAsking = isLive && !presentation.blank;
    const isInSight = isAsking && (presentation.showing === 'script' || presentation.showing === 'floor');
    const slide = sameSlide(isInSight ? translated(slideFor(showing, step), language) : null);
    const shared = {
      ...textsOf(script.lesson, language),
      language: catalogue,
      step: isAsking ? step.id : null,
      slide,
      isElsewhere: isAsking && presentation.showing === 'corpus',
      takesQueries: isAsking && step.knows(ANSWERS.spots(script.lesson.stages[0])),
    };
    const ballots = eachOnce((part: Pick<TaskPart, 'about'>) => ballotsOn(session, part.about));

    return (key: string) => {
      const phone = numbersOf(session.phones).get(key) ?? -1;
      const own = itemOf(script.lesson, session.phones[phone]?.item);
      const { parts, told, prompts, given } = isAsking ? tasksAt(script, step, language)(own) : NOTHING;
      const answerTo = (part: TaskPart) => {
        const answer = ballots(part)?.cast[phone] ?? null;
        return answer !== null && part.accepts(answer) ? answer : null;
      };
      return {
        ...shared,
        own: own.number,
        mayChangeItem: mayChangeItem(session, phone),
        prompts,
        given,
        answers: parts.map((part) => ({
          answer: answerTo(part),
          closed: answerTo(part) !== null && ballots(part)!.shown,
        })),
        outcomes: (isInSight ? told : []).flatMap(({ part, outcomeOf }) =>
          answerTo(part) === null ? [] : outcomeOf(JSON.stringify(answerTo(part))),
        ),
        suggested: `${ballotsOn(session, SUGGESTIONS)?.cast[phone] ?? ''}`,
      };
    };
  };
}

const NOTHING = { parts: [], told: [], prompts: [], given: [] };

export type PhoneView = ReturnType<ReturnType<ReturnType<typeof phoneViews>>>;
