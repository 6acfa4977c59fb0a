import { dequal } from 'dequal/lite';
import type { Language, LanguageData } from '../base/format/language.ts';
import { type Translated, translated } from '../base/format/phrase.ts';
import { memoize, steadied } from '../base/memoize.ts';
import type { Session } from '../model/session/schema.ts';
import type { Slide } from '../script/slide.ts';
import type { Command } from './commands.ts';
import { NO_CORPUS } from './corpus.ts';
import { type Features, gathered } from './features.ts';
import { invitationSlide } from './phones/invitation.ts';
import { FROM_A_PHONE } from './phones/phones.ts';
import type { Services } from './services.ts';
import { answerFormOf, besideSlide, currentSlide } from './session/projected.ts';

/** Somebody who looks at the app: all that they may see now, and the commands that they may give. */
export interface Audience<View extends object = object> {
  view(): View;
  commands: readonly Command['type'][] | 'all';
}

export function audiencesOf({ open, ui, resources }: Services, features: Features) {
  // The very same slide until something on it changes, so that a camera move sends only the camera.
  const sameSlide = steadied<Translated<Slide>>(dequal);
  const slideFor = memoize((language: Language, ...shown: Parameters<typeof currentSlide>) =>
    sameSlide(translated(currentSlide(...shown), language)),
  );
  const dataOf = memoize(({ tag, messages }: Language): LanguageData => ({ tag, messages }));
  function slide() {
    const { blank, live, showing, explore } = open.presentation;
    const joining = showing === 'invitation' && !blank && !live && features.phones.joining;
    if (joining) return sameSlide(translated(invitationSlide(joining), open.languageOf(open.session)));
    if (blank || (showing === 'corpus' && live?.kind !== 'sentence' && !live?.text.trim())) return null;
    return slideFor(
      open.languageOf(open.session),
      open.session,
      open.scriptOf(open.session),
      live,
      showing === 'floor' ? explore : undefined,
    );
  }
  const formFor = memoize((session: Session) =>
    translated(answerFormOf(session, open.scriptOf(session)), open.languageOf(session)),
  );

  /** The instructor may see everything, so the console is handed the facts and works out the rest. */
  function consoleView() {
    const { id, session, presentation } = open;
    const parts = gathered(features, (feature) => feature.view());
    return {
      ...session,
      ...presentation,
      ...parts,
      id,
      language: dataOf(open.languageOf(session)),
      languages: resources.languageTags(),
      slide: ui.screen === 'teach' ? slide() : null,
      resourceData: resources.dataFor(session.exercise, ...parts.reviewed.map((entry) => entry.session.exercise)),
    };
  }

  function projectorView() {
    const { session, presentation } = open;
    const showsCorpus = presentation.showing === 'corpus' && !presentation.blank && !slide();
    return {
      ...besideSlide(open, open.scriptOf(session)),
      ...(showsCorpus ? features.corpus.projected : NO_CORPUS),
      slide: slide(),
      form: presentation.presenting && presentation.showing === 'script' ? formFor(session) : null,
      language: dataOf(open.languageOf(session)),
      joining: features.phones.isInvited ? features.phones.joining : null,
      inviting: presentation.showing === 'invitation',
      alone: features.displays.alone,
    };
  }

  return {
    console: { view: consoleView, commands: 'all' },
    // The projector faces the room, so it can drive the lesson and take the class's answers, and no more.
    projector: {
      view: projectorView,
      commands: [
        'next',
        'back',
        'blank',
        'escape',
        'end',
        'camera',
        'query',
        'timer',
        'claim',
        'vote',
        'tally',
        'vote-again',
        'tape',
        'raise-window',
      ],
    },
    phone: (key: string) => ({
      view: () => features.phones.viewOf(key),
      commands: FROM_A_PHONE.map((schema) => schema.shape.type.value),
    }),
  } satisfies Record<string, Audience | ((key: string) => Audience)>;
}

export type Audiences = ReturnType<typeof audiencesOf>;
export type ConsoleView = ReturnType<Audiences['console']['view']>;
export type ProjectorView = ReturnType<Audiences['projector']['view']>;
