import { message } from '../../base/format/phrase.ts';
import { quoted } from '../../base/format/strings.ts';
import { axisName } from '../../base/text/axis.ts';
import { stageOf } from '../../engine/lesson.ts';
import { runQuery } from '../../engine/query.ts';
import { keyOfPoll } from '../../model/session/ballots.ts';
import type { Session } from '../../model/session/schema.ts';
import { claimOn } from '../../model/session/session.ts';
import { classroomOf } from '../../script/classroom.ts';
import { type Known, overviewSlide, resultSlide, tapeReadings } from '../../script/live/result.ts';
import { sentenceSlide } from '../../script/live/sentence.ts';
import { type Script, stepOf } from '../../script/script.ts';
import { aside, callout, type Slide } from '../../script/slide.ts';
import { letterOf } from '../../script/task.ts';
import { type Presentation, secondVoteAt, type SessionState, shareAt } from './presentation.ts';
import { timerAt } from './timer.ts';

/** The step's slide, or else what has been put over it: something `live` from the room, or the floor being explored. */
export function currentSlide(
  session: Session,
  script: Script,
  live: Presentation['live'],
  explore?: Presentation['explore'],
): Slide {
  const classroom = classroomOf(session);
  const step = stepOf(script, session.progress.step);
  const stage = explore && stageOf(script.lesson, explore.stage);
  const known: Known = stage ? { stage, placed: stage.space.items, knows: () => true } : step;

  const kicker = message('live.kicker');
  if (live?.kind === 'quotation')
    return {
      kicker,
      heading: step.title,
      blocks: [...aside(step.task?.kind === 'write' && step.task.question), ...callout(quoted(live.text))],
    };
  if (live?.kind === 'sentence') return { kicker, ...sentenceSlide(known, live.text, live.target) };
  if (live?.text.trim()) return { kicker, ...resultSlide(classroom, known, live.text.trim()) };
  if (!explore) return step.slide(classroom);
  const query = explore.query.trim();
  const slide = query ? resultSlide(classroom, known, query, explore.item) : overviewSlide(script.lesson, known.stage);
  return { kicker: known.stage.name, ...slide };
}

/** What the class may see beside the slide. */
export function besideSlide({ session, presentation }: SessionState, script: Script) {
  const step = stepOf(script, session.progress.step);
  const { camera, escaped } = presentation;
  return { camera, timer: step.timer ? timerAt(step, presentation) : null, escaped, share: shareAt(script, step) };
}

/** What the class can answer at this step, with what has been entered so far. It holds no verdict. */
export function answerFormOf(
  { answers, progress, students, room }: Pick<Session, 'answers' | 'progress' | 'students' | 'room'>,
  script: Script,
) {
  const step = stepOf(script, progress.step);
  if (!step.entry) return null;
  const { counts, poll, tape } = step.entry;
  const { axes } = script.lesson.stages[0];
  const hands = poll && answers.votes.filter((vote) => keyOfPoll(vote) === keyOfPoll(poll.about));
  const readings = tape && tapeReadings({ answers }, tape.stage, tape.query);
  return {
    step: step.id,
    counts: counts && {
      axes: axes.map(axisName),
      documents: counts.map(({ number }) => ({ number, counts: claimOn(answers, number, axes.length) })),
    },
    poll: poll && {
      about: poll.about,
      choices: poll.choices.map(({ number, label, isItem }) => ({
        number,
        isItem,
        name: isItem ? (step.stage.space.items[number - 1]?.label ?? label) : letterOf(number),
        hands: hands!.find(({ item }) => item === number)?.hands ?? null,
      })),
      present: students.filter((student) => !student.absent).length,
      repeatable: secondVoteAt(script, step) !== undefined,
    },
    tape: tape && {
      about: { stage: tape.stage.id, query: tape.query },
      items: runQuery(tape.stage.space, tape.query).matches.map(({ item: { number, label } }) => ({
        number,
        label,
        metres: readings!.find(({ item }) => item === number)?.metres ?? null,
      })),
      units: room.units,
      longest: Math.hypot(room.width, room.depth, room.ceiling),
    },
  };
}

export type AnswerForm = NonNullable<ReturnType<typeof answerFormOf>>;
