import type { ConsoleView } from '../../src/app/audiences.ts';
import type { Command } from '../../src/app/commands.ts';
import type { Notice } from '../../src/app/ui-state.ts';
import { type Language, languageFrom } from '../../src/base/format/language.ts';
import { type Lesson, lessonOf, type Stage, stageOf } from '../../src/engine/lesson.ts';
import { type Script, scriptOf } from '../../src/script/script.ts';
import type { Calculation } from '../../src/script/slide.ts';
import { bridge } from '../bridge.ts';
import { watch } from '../watch.ts';

export const { view, ready } = watch<ConsoleView>(bridge, 'exercise');

/** What the console works out from its view, and the little that stays in this page. */
class Local {
  lesson: Lesson = $derived(lessonOf(view.exercise, view.room, view.resourceData));
  script: Script = $derived(scriptOf(this.lesson, view.options, view.answers.claims));
  /** Of the lesson. The console itself stays in English. */
  language: Language = $derived(languageFrom(view.language));
  #stageId = $derived(view.explore.stage);
  /** The stage that the instructor is looking at. */
  stage: Stage = $derived(stageOf(this.lesson, this.#stageId));
  /** The latest notice from the main process, until this page has a later one. */
  notice: Notice | null = $derived(view.notice);
  calculation: Calculation | null = $state.raw(null);
  /** Pastes that are never stored, kept while this page is open. */
  pasted = $state({ roster: '', corpus: '' });
}

export const local = new Local();

export function tell(text: string, tone: Notice['tone'] = 'plain'): void {
  local.notice = { text, tone };
}

/** Resolves to whether it was done. A refusal is shown to the user. */
export async function send(command: Command, files?: File[]): Promise<boolean> {
  const reply = await bridge.send(command, files);
  if (!reply.ok && reply.message) tell(reply.message, 'bad');
  return reply.ok;
}
