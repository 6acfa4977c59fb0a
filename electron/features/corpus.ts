import { basename } from 'node:path';
import { FIRST_INQUIRY, type Inquiry } from '../../src/corpus/inquiry.ts';
import { TABLES } from '../../src/corpus/table-names.ts';
import { type Exercise, MOST_DOCUMENTS } from '../../src/exercise/exercise.ts';
import { listed, quoted, shortened } from '../../src/phrases.ts';
import type { Handlers } from '../../src/protocol/commands.ts';
import { type CorpusCommand, NO_CORPUS } from '../../src/protocol/corpus.ts';
import { Refusal } from '../../src/refusal.ts';
import { changed } from '../../src/session/changes.ts';
import { axisName } from '../../src/text/axis.ts';
import { fileNameOf, writeFiles } from '../files.ts';
import { logError } from '../log.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import { Cancelled } from '../workers/calls.ts';
import type { Texts } from '../workers/corpus-jobs.ts';
import { type Reader, startReader } from '../workers/reader.ts';
import type { Workspace } from '../workspace.ts';
import { Exploration } from './exploration.ts';
import type { CorpusDoor } from './importing.ts';
import { takeUp } from './library.ts';

export function corpus(workspace: Workspace, dialogs: Dialogs): CorpusDoor & { handlers: Handlers<CorpusCommand> } {
  let current: Exploration | undefined;
  /** The corpus that is open stays so until this one is ready to take its place. */
  let coming: Exploration | undefined;
  let followed: Exercise | undefined;

  function close() {
    current?.worker.stop();
    current = followed = undefined;
    workspace.show(NO_CORPUS);
  }

  async function open(name: string, reader: Reader, texts: Texts, first: Inquiry) {
    const own = texts !== 'previewed';
    coming?.worker.stop();
    const next: Exploration = (coming = new Exploration(reader, {
      show: (parts) => next === current && workspace.show(parts),
      work: (corpusWork) => (!corpusWork || next === (coming ?? current)) && workspace.show({ corpusWork }),
      lost: () => next === current && close(),
    }));
    try {
      const { title, documents, tokens, inquiry, findings } = await next.open(`Reading ${name}`, texts, first);
      current?.worker.stop();
      current = next;
      if (!own) followed = undefined;
      const opened = { name: shortened(title ?? name, 120), own, documents, tokens };
      workspace.show({ ...NO_CORPUS, ...findings, corpus: opened, corpusInquiry: inquiry });
    } catch (error) {
      next.worker.stop();
      // The exercise's texts are read again if nothing takes their place.
      if (own && error instanceof Cancelled) followed = undefined;
      throw error;
    } finally {
      if (coming === next) coming = undefined;
      follow();
    }
  }

  /** With no file open, the corpus is the exercise's texts. Nothing is read until somebody looks. */
  function follow() {
    const { around, desk, session } = workspace;
    const { exercise } = session;
    const watched = around.screen === 'corpus' || desk.passing.showing === 'corpus';
    if (!watched || coming || around.corpus?.own === false) return;
    if (followed?.documents === exercise.documents && followed.title === exercise.title) return;
    followed = exercise;
    const { outlook, weight } = around.corpusInquiry;
    const first = { ...FIRST_INQUIRY, outlook, weight, query: exercise.queries[0] ?? '' };
    open(exercise.title || 'Untitled exercise', startReader(), exercise.documents, first).catch((error: unknown) => {
      if (!(error instanceof Cancelled)) logError('The exercise did not open as a corpus', error);
    });
  }
  workspace.onChange(follow);

  function opened() {
    const { corpus: about } = workspace.around;
    if (!current || !about) throw new Refusal('No corpus is open yet.');
    return { ...about, exploration: current, worker: current.worker };
  }

  function inquire(changes: Partial<Inquiry>) {
    current?.inquire(changed(workspace.around.corpusInquiry, changes));
    return current?.settle();
  }

  async function save(name: string, format: string, write: (path: string) => Promise<void>) {
    const fileName = fileNameOf(`${shortened(opened().name, 28)} - ${name}`, format);
    const path = await dialogs.save('corpus-export', fileName, { name: format.toUpperCase(), extensions: [format] });
    if (!path) return;
    await write(path);
    workspace.tell(`Saved ${basename(path)}.`);
  }

  const handlers: Handlers<CorpusCommand> = {
    // The reply does not wait for the answer, so that a field is never held up by the work.
    inquire({ changes }) {
      inquire(changes)?.catch((error: unknown) => {
        if (error instanceof Cancelled) return;
        logError('The corpus could not be worked out', error);
        workspace.tell(error instanceof Refusal ? error.message : 'That could not be worked out.', { tone: 'bad' });
      });
    },

    async 'find-term'({ text }) {
      const { exploration, worker } = opened();
      await exploration.settle();
      const cell = await worker.call('cellOf', text);
      if (!cell) throw new Refusal(`${quoted(shortened(text.trim(), 40))} is not a term of this matrix.`);
      await inquire(cell);
    },

    async 'pick-documents'({ documents, picked }) {
      const { worker, documents: size } = opened();
      const added = picked ? await worker.call('describe', [...new Set(documents.filter((each) => each < size))]) : [];
      const kept = workspace.around.corpusPicked.filter(({ index }) => !documents.includes(index));
      if (kept.length + added.length > MOST_DOCUMENTS)
        throw new Refusal(`A floor holds at most ${MOST_DOCUMENTS} documents.`);
      workspace.show({ corpusPicked: [...kept, ...added].sort((a, b) => a.index - b.index) });
    },

    async 'send-to-floor'() {
      const { name, worker } = opened();
      const picked = workspace.around.corpusPicked.map(({ index }) => index);
      if (picked.length < 2) throw new Refusal('Pick at least two documents for the floor.');
      const exercise = await worker.call('exercise', name, picked, workspace.session.room);
      takeUp(workspace, exercise, false);
      workspace.show({ screen: 'texts', corpusPicked: [] });
      workspace.tell(`${quoted(exercise.title)} is in your library, on ${listed(exercise.axes.map(axisName))}.`);
    },

    async 'export-corpus-table'({ table }) {
      const { exploration, worker } = opened();
      await exploration.settle();
      await save(TABLES[table].name, 'csv', (path) => worker.call('saveTable', table, path));
    },

    'export-corpus-figure': ({ name, format, contents }) =>
      save(name, format, (path) => writeFiles([{ path, contents }])),

    async 'cancel-corpus-work'() {
      if (coming) coming.worker.stop();
      else current?.cancel();
      await current?.settle();
    },

    'close-corpus': close,
  };

  const firstInquiry = () => ({ ...FIRST_INQUIRY, weight: workspace.around.corpusInquiry.weight });
  return {
    // A failure here is met again, and told, when the corpus is opened.
    prepare: (reader) => void reader.call('prepare', firstInquiry()).catch(() => {}),
    open: (name, reader) => open(name, reader, 'previewed', firstInquiry()),
    handlers,
  };
}
