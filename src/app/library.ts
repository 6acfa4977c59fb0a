import { z } from 'zod';
import { UserError } from '../base/errors.ts';
import { opening, quoted } from '../base/format/strings.ts';
import { memoize } from '../base/memoize.ts';
import { axisName } from '../base/text/axis.ts';
import type { Exercise } from '../model/exercise/schema.ts';
import { exerciseFileOf } from '../model/exported.ts';
import { EXTENSION } from '../model/session/session.ts';
import { command, type Handlers, type Of } from './command.ts';
import type { Services } from './services.ts';

const id = z.string().max(100);

export const LIBRARY_COMMANDS = [
  command('use-from-library', { id }),
  command('remove-from-library', { id }),
  command('make-default', { id }),
  command('export-exercise'),
] as const;

/** Numbers the names that an earlier one has taken. */
function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
    taken.add(free);
    return free;
  });
}

function shelfOf({ pace, language }: Pick<Exercise, 'pace' | 'language'>): 'languages' | 'exercises' | 'lessons' {
  if (language) return 'languages';
  return pace === 'full' ? 'exercises' : 'lessons';
}

export class Library {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  view() {
    const { ui, storage } = this.#services;
    return this.#view(ui.screen === 'library' && storage.revision);
  }

  readonly #view = memoize((revision: number | false) => ({ library: revision === false ? [] : this.#list() }));

  readonly handlers: Handlers<Of<typeof LIBRARY_COMMANDS>> = {
    'use-from-library': async ({ id }) => {
      await this.#services.open.apply({ type: 'use-exercise', ...this.#find(id) });
      this.#services.ui.screen = 'texts';
    },
    'remove-from-library': ({ id }) => {
      const { history, storage, system, ui } = this.#services;
      const entry = storage.library.get(id);
      if (!entry) return;
      const { name } = this.#list().find((each) => each.id === id)!;
      history.act({ label: 'deletion of an exercise' }, () => {
        history.set(storage.library, id, undefined);
        history.set(storage.bin, system.newId(), { kind: 'exercise', deleted: system.now(), id, entry });
      });
      ui.tell(`${quoted(name)} is in the bin. Sessions keep their own copies.`, { offer: 'undo' });
    },
    'make-default': ({ id }) => {
      const { history, exercises } = this.#services;
      history.act({ label: 'choice for new sessions' }, () => exercises.makeDefault(id));
    },
    'export-exercise': () => {
      const { exercise } = this.#services.open.session;
      return this.#services.chooser.saveContents('exchange', exercise.title, EXTENSION, () => exerciseFileOf(exercise));
    },
  };

  /** Puts an exercise in the library and uses it, as one action. `also` is given the id of its entry. */
  adopt(exercise: Exercise, also?: (id: string) => void): Promise<void> {
    const { open, exercises, history, storage } = this.#services;
    return open.apply({ type: 'use-exercise', exercise, source: null }, () => {
      const source = exercises.add(exercise);
      history.set(storage.sessions, open.id, { ...open.session, source });
      also?.(source);
    });
  }

  #find(id: string) {
    const found = this.#services.exercises.find(id);
    if (!found) throw new UserError('That exercise is no longer in the library.');
    return found;
  }

  /** The user's own come first, and the latest of those first. */
  #list() {
    const { storage, resources, exercises, open } = this.#services;
    const builtIn = resources.builtInIds().map((id) => ({ id, exercise: resources.builtIn(id), edited: null }));
    const own = storage.library.all().map(({ id, value }) => ({ id, ...value }));
    const all = [...builtIn, ...own.sort((a, b) => (a.created ?? 0) - (b.created ?? 0))];
    const names = distinct(all.map(({ exercise }) => exercise.title.trim() || 'Untitled exercise'));
    const chosen = storage.settings.get('defaultExercise');
    const defaultId = chosen !== undefined && exercises.find(chosen) ? chosen : builtIn[0]!.id;
    const entries = all.map(({ id, edited, exercise: { summary, course, documents, axes, pace, language } }, at) => ({
      id,
      shelf: at >= builtIn.length ? ('own' as const) : shelfOf({ pace, language }),
      language,
      name: names[at]!,
      edited,
      summary,
      course,
      opening: opening(documents.find(({ text }) => text.trim())?.text ?? '', 110),
      documents: documents.length,
      axes: pace === 'full' ? axes.map(axisName) : [],
      isDefault: id === defaultId,
      inUse: id === open.session.source,
    }));
    const latest = entries.slice(builtIn.length).sort((a, b) => (b.edited ?? 0) - (a.edited ?? 0));
    const shelved = (shelf: string) => entries.filter((entry) => entry.shelf === shelf);
    return [...latest, ...['exercises', 'lessons', 'languages'].flatMap(shelved)];
  }
}
