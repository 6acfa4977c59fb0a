import { LONGEST_LINE } from '../exercise/exercise.ts';
import { type Camera, RESTING } from '../figures/camera.ts';
import { scriptOf, secondsBefore, type Step, stepBeside, stepOf } from '../script/script.ts';
import { changed } from './changes.ts';
import type { ShowCommand } from './commands.ts';
import type { Context } from './edits.ts';
import { type Session, taughtAt } from './session.ts';

/** Running, it ends at a time; paused, it has some seconds left. */
export type Timer = { ends: number } | { left: number };

/** What passes through the main process without being saved or undone. */
export interface Passing {
  presenting: boolean;
  blank: boolean;
  camera: Camera;
  /** Anything but the script is put on the projector on purpose, and the clicker takes it off again. */
  showing: 'script' | 'floor' | 'corpus';
  /** Something from the room, shown over the step. */
  live: { kind: 'query'; text: string } | { kind: 'sentence'; text: string; target: number[] | null } | null;
  explore: { stage: string; query: string; item: number | null };
  /** Null until it is started. */
  timer: Timer | null;
  /** When the lesson would have begun, had it always run to plan. */
  began: number | null;
}

export const AT_REST: Passing = {
  presenting: false,
  blank: false,
  camera: RESTING,
  showing: 'script',
  live: null,
  explore: { stage: '1-raw', query: '', item: null },
  timer: null,
  began: null,
};

export interface Show {
  session: Session;
  passing: Passing;
}

export function secondsLeft(timer: Timer, now: number): number {
  return 'ends' in timer ? Math.max(0, (timer.ends - now) / 1000) : timer.left;
}

/** The timer of a step that has not started it. */
export function fullTimer(step: Step, { options }: Pick<Session, 'options'>): Timer {
  return { left: step.budget[options.cut] || step.budget.full };
}

export function progressAt(script: readonly Step[], step: Step, { options, progress }: Session): Session['progress'] {
  const last = !stepBeside(script, step, options, 'next');
  return {
    ...progress,
    step: step.id,
    share: last ? 1 : secondsBefore(script, options, step) / secondsBefore(script, options),
  };
}

function keepLive({ session, passing: { live } }: Show): Session {
  const text = (live?.text.trim() ?? '').slice(0, LONGEST_LINE);
  const { tried } = session.answers;
  return !text || tried.includes(text)
    ? session
    : { ...session, answers: { ...session.answers, tried: [...tried, text] } };
}

/** Puts away whatever covers the step. */
function uncovered(show: Show): Show {
  return { session: keepLive(show), passing: { ...show.passing, blank: false, live: null, showing: 'script' } };
}

export function applyShow(show: Show, command: ShowCommand, { now, lessonOf }: Context): Show {
  const { session, passing } = show;
  const script = scriptOf(lessonOf(session), session.options);
  const current = stepOf(script, session.progress.step);
  const pass = (changes: Partial<Passing>, from = show): Show => ({
    session: from.session,
    passing: { ...from.passing, ...changes },
  });
  const running = (timer: Timer, extra = 0): Timer => ({ ends: now + (secondsLeft(timer, now) + extra) * 1000 });

  function arrive(step: Step | undefined, presenting = passing.presenting): Show {
    if (!step) return show;
    const clear = uncovered(show);
    const reached = progressAt(script, step, session);
    const progress = presenting ? taughtAt(reached, now) : reached;
    const started = presenting && step.scene.kind === 'count' ? running(fullTimer(step, session)) : null;
    const timer = step === current ? (passing.timer ?? started) : started;
    return { session: { ...clear.session, progress }, passing: { ...clear.passing, presenting, timer } };
  }

  switch (command.type) {
    case 'next':
    case 'back':
      if (passing.blank) return pass({ blank: false });
      if (passing.live || passing.showing !== 'script') return uncovered(show);
      return arrive(stepBeside(script, current, session.options, command.type));
    case 'go':
      return arrive(script.find((step) => step.id === command.step));
    case 'present': {
      const began = passing.presenting ? passing.began : now - secondsBefore(script, session.options, current) * 1000;
      return pass({ began }, arrive(current, true));
    }
    case 'end':
      return pass({ presenting: false, began: null, timer: null }, uncovered(show));
    case 'blank':
      return pass({ blank: !passing.blank });
    case 'camera':
      return pass({ camera: command.camera });
    case 'query': {
      // A query that is put away before it was settled was only half typed.
      if (command.text === null)
        return pass({ live: null }, passing.live?.kind === 'sentence' ? { ...show, session: keepLive(show) } : show);
      const asked = pass({ live: { kind: 'query', text: command.text }, blank: false });
      return command.settled ? { ...asked, session: keepLive(asked) } : asked;
    }
    case 'sentence':
      return pass({ live: { kind: 'sentence', text: command.text, target: command.target }, blank: false });
    case 'explore':
      return pass({ explore: changed(passing.explore, command.changes) });
    case 'project':
      return pass({ showing: command.showing }, uncovered(show));
    case 'timer': {
      const timer = passing.timer ?? fullTimer(current, session);
      const left = secondsLeft(timer, now);
      const timers = {
        start: running(timer),
        pause: { left },
        reset: null,
        extend: 'ends' in timer ? running(timer, 60) : { left: left + 60 },
      };
      return pass({ timer: timers[command.action] });
    }
  }
}
