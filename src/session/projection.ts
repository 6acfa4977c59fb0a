import type { Camera } from '../figures/camera.ts';
import { type Lesson, stageOf } from '../lesson/lesson.ts';
import { audienceOf } from '../script/audience.ts';
import { overview } from '../script/floor-slides.ts';
import { reveal, sentence } from '../script/query-slides.ts';
import { scriptOf, stepOf } from '../script/script.ts';
import type { Slide } from '../script/slide.ts';
import { slideOf } from '../script/slides.ts';
import { fullTimer, type Show, type Timer } from './show.ts';

/** All of a session that the class may see now. */
export interface Projection {
  /** Null while the screen is blank, or shows a corpus. */
  slide: Slide | null;
  camera: Camera;
  timer: Timer | null;
  /** The live query, as typed. */
  query: string | null;
  share: number;
}

export function currentSlide({ session, passing }: Show, lesson: Lesson): Slide | null {
  if (passing.blank) return null;
  const audience = audienceOf(session, lesson);
  const step = stepOf(scriptOf(lesson, session.options), session.progress.step);
  const { live, explore, showing } = passing;
  const free = { stage: stageOf(lesson, explore.stage), placed: Infinity };
  const known = showing === 'floor' ? free : step;

  if (live?.kind === 'sentence')
    return { kicker: 'From the room', ...sentence(audience, known, live.text, live.target) };
  if (live?.text.trim()) return { kicker: 'From the room', ...reveal(audience, known, live.text.trim()) };
  if (showing === 'corpus') return null;
  if (showing === 'script') return slideOf(audience, step);
  const query = explore.query.trim();
  return {
    kicker: free.stage.name,
    ...(query ? reveal(audience, free, query, explore.item) : overview(audience, free.stage)),
  };
}

export function projectionOf(show: Show, lesson: Lesson, slide = currentSlide(show, lesson)): Projection {
  const { session, passing } = show;
  const timed = slide?.blocks.some((block) => block.kind === 'timer');
  return {
    slide,
    camera: passing.camera,
    timer: timed
      ? (passing.timer ?? fullTimer(stepOf(scriptOf(lesson, session.options), session.progress.step), session))
      : null,
    query: passing.live?.kind === 'query' ? passing.live.text : null,
    share: session.progress.share,
  };
}
