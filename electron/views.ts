import { NO_PROJECTED_CORPUS, projectedCorpus } from '../src/protocol/corpus.ts';
import type { ConsoleView, ProjectorView } from '../src/protocol/views.ts';
import type { Slide } from '../src/script/slide.ts';
import { currentSlide, projectionOf } from '../src/session/projection.ts';
import { lessonFor, wordVectorsFor } from './resources.ts';
import type { Workspace } from './workspace.ts';

let last: { inputs: unknown[]; slide: Slide | null } | undefined;

/** The very same slide until something on it changes, so that a camera move sends only the camera. */
function slideIn({ desk }: Workspace): Slide | null {
  const { blank, live, showing, explore } = desk.passing;
  const inputs = [desk.session, blank, live, showing, showing === 'floor' && explore];
  if (!last?.inputs.every((input, at) => input === inputs[at]))
    last = { inputs, slide: currentSlide(desk, lessonFor(desk.session)) };
  return last.slide;
}

export function consoleView(workspace: Workspace): ConsoleView {
  const { desk, around, id, outside } = workspace;
  const { session, passing, history } = desk;
  return {
    ...session,
    ...passing,
    ...around,
    id,
    slide: around.screen === 'teach' ? slideIn(workspace) : null,
    undo: (outside?.undone === false ? outside : history.past.at(-1))?.label ?? null,
    redo: (outside?.undone ? outside : history.future.at(-1))?.label ?? null,
    wordVectors: wordVectorsFor(session.exercise, ...around.reviewed.map((entry) => entry.session.exercise)),
  };
}

export function projectorView(workspace: Workspace): ProjectorView {
  const { desk, around } = workspace;
  const slide = slideIn(workspace);
  const showsCorpus = desk.passing.showing === 'corpus' && !desk.passing.blank && !slide;
  return {
    ...projectionOf(desk, lessonFor(desk.session), slide),
    ...(showsCorpus ? projectedCorpus(around) : NO_PROJECTED_CORPUS),
    alone: around.displays.length < 2,
  };
}
