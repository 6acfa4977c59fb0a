import { z } from 'zod';
import { UserError } from '../base/errors.ts';
import { listed } from '../base/format/lists.ts';
import { counted } from '../base/format/numbers.ts';
import { message, translated } from '../base/format/phrase.ts';
import { quoted, shortened } from '../base/format/strings.ts';
import { memoize } from '../base/memoize.ts';
import { sessionFileOf } from '../model/exported.ts';
import { line } from '../model/fields.ts';
import type { Session } from '../model/session/schema.ts';
import { EXTENSION } from '../model/session/session.ts';
import { summaryRows } from '../views/paper/summary-rows.ts';
import { summaryOf } from '../views/paper/summary.ts';
import { command, type Handlers, type Of } from './command.ts';
import { inLanguage } from './paper-page.ts';
import type { Services } from './services.ts';
import { teachAgain } from './session/teach-again.ts';

const id = z.string().max(100);

export const SESSION_COMMANDS = [
  command('new-session'),
  command('open-session', { id }),
  command('rename-session', { id, name: line }),
  command('teach-again', { id }),
  command('delete-session', { id }),
  command('restore-session', { id }),
  command('erase-session', { id }),
  command('export-session', { id, names: z.boolean() }),
  /** Loads sessions for a summary: one, or two to set side by side. None puts the summary away. */
  command('review', { ids: z.array(id).max(2) }),
  command('export-summary', { format: z.enum(['pdf', 'csv']) }),
] as const;

/** The list of sessions, and their summaries. */
export class Sessions {
  readonly #services: Services;
  #reviewed: string[] = [];

  constructor(services: Services) {
    this.#services = services;
  }

  view() {
    const { ui, storage } = this.#services;
    const shown = ui.screen === 'sessions';
    if (!shown) this.#reviewed = [];
    return this.#view(shown && storage.revision, shown && this.#reviewed);
  }

  // The list is read only for its own screen, so that a thousand sessions cost a launch nothing.
  readonly #view = memoize((revision: number | false, reviewed: string[] | false) => {
    const { storage } = this.#services;
    return {
      sessions: revision === false ? [] : storage.listSessions(),
      reviewed: (reviewed || []).flatMap((id) => {
        const session = storage.sessions.get(id);
        return session ? [{ id, session }] : [];
      }),
    };
  });

  readonly handlers: Handlers<Of<typeof SESSION_COMMANDS>> = {
    'new-session': () => this.add(this.#services.open.fresh(this.#services.open.session)),
    'teach-again': ({ id }) => this.add(teachAgain(this.#load(id), this.#services.system.now())),
    'open-session': async ({ id }) => {
      const { open } = this.#services;
      this.#load(id);
      if (id !== open.id) {
        await open.leave();
        open.begin(id);
      }
      this.#showOpen();
    },
    'rename-session': ({ id, name }) => {
      const { history, storage } = this.#services;
      history.act({ label: 'renaming', field: id }, () =>
        history.set(storage.sessions, id, { ...this.#load(id), name }),
      );
    },
    'delete-session': async ({ id }) => {
      const { history, storage, ui, open } = this.#services;
      if (id === open.id) await open.leave();
      history.act({ label: 'deletion of a session', switches: id === open.id }, () => {
        history.set(storage.deletedSessions, id, true);
        if (id === open.id) open.enter(open.nextAfter(id));
      });
      const name = storage.sessions.get(id)?.name;
      ui.tell(`Deleted ${name ? quoted(name) : 'the session'}.`, { offer: 'undo' });
    },
    'restore-session': ({ id }) => {
      const { history, storage } = this.#services;
      history.act({ label: 'putting back of a session' }, () => history.set(storage.deletedSessions, id, undefined));
    },
    'erase-session': ({ id }) => this.#erase(id),
    'export-session': ({ id, names }) => {
      const session = this.#load(id);
      return this.#services.chooser.saveContents('exchange', session.name, EXTENSION, () =>
        sessionFileOf(session, names),
      );
    },
    review: ({ ids }) => {
      ids.forEach((id) => this.#load(id));
      this.#reviewed = ids;
      this.#services.ui.screen = 'sessions';
    },
    'export-summary': ({ format }) => this.#exportSummary(format),
  };

  /** Adds a session and opens it. */
  async add(session: Session): Promise<void> {
    const { open, history } = this.#services;
    await open.leave();
    history.act({ label: 'new session', switches: true }, () => open.enter(session));
    this.#showOpen();
  }

  #showOpen(): void {
    const { open, ui } = this.#services;
    ui.screen = open.session.progress.share ? 'teach' : 'texts';
  }

  #load(id: string): Session {
    const session = this.#services.storage.sessions.get(id);
    if (!session) throw new UserError('That session is damaged, and cannot be read.');
    return session;
  }

  async #erase(id: string): Promise<void> {
    const { open, storage, history, ui } = this.#services;
    if (storage.unsaved) throw new UserError('Nothing can be deleted for good while changes are not being saved.');
    const names =
      storage.sessions
        .get(id)
        ?.students.map(({ name }) => name)
        .filter(Boolean) ?? [];
    if (id === open.id) {
      await open.leave();
      open.begin(open.nextAfter(id));
    }
    history.clear();
    storage.erase({ sessions: [id] });

    const [others, damaged] = [storage.sessionsNaming(names), storage.listDamaged().length];
    const remarks = [
      'The session is gone from the database and its backups.',
      ...(others > 0 ? [`Some of its names are also in ${counted(others, 'other session')}.`] : []),
      ...(damaged > 0 ? [`It may remain in ${counted(damaged, 'damaged database')} that you can remove.`] : []),
    ];
    ui.tell(remarks.join(' '), {
      tone: remarks.length > 1 ? 'warn' : 'plain',
      ...(damaged > 0 && { offer: 'backups' }),
    });
  }

  async #exportSummary(format: 'pdf' | 'csv'): Promise<void> {
    const { chooser, files, printRenderer, resources, open } = this.#services;
    const sessions = this.#reviewed.map((id) => this.#load(id));
    if (sessions.length === 0) throw new UserError('Choose a session to summarise first.');
    const summaries = sessions.map((session) => summaryOf(session, resources.dataFor(session.exercise)));
    const text = listed(sessions.map((session) => shortened(session.name, 36)));
    const language = open.languageOf(sessions[0]!);
    const page = { title: message('summary.title'), paper: open.session.options.paper, stamp: { code: '', text } };
    await chooser.saveContents('paper', `Summary of ${text}`, format, async () =>
      format === 'csv'
        ? files.csvOf(translated(summaryRows(summaries), language), language.decimalSign)
        : (await printRenderer.pdf(inLanguage({ ...page, content: { kind: 'summary', summaries } }, language))).bytes,
    );
  }
}
