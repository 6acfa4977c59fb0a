import { basename } from 'node:path';
import { adopt, checkFloor } from '../../src/exercise/adopt.ts';
import { MOST_DOCUMENTS } from '../../src/exercise/exercise.ts';
import type { SplitChoice } from '../../src/import/split.ts';
import { counted, quoted, thousands } from '../../src/phrases.ts';
import type { Handlers } from '../../src/protocol/commands.ts';
import type { ImportCommand, Origin, Purpose } from '../../src/protocol/importing.ts';
import { Refusal } from '../../src/refusal.ts';
import { MOST_STUDENTS } from '../../src/roster/student.ts';
import { EXTENSION } from '../../src/session/session.ts';
import { isExchange, readExchangeFile } from '../reading/exchange.ts';
import { builtIn } from '../resources.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import { Cancelled } from '../workers/calls.ts';
import { type Reader, startReader } from '../workers/reader.ts';
import type { Workspace } from '../workspace.ts';
import { takeUp } from './library.ts';

const MOST_RECENT = 8;
const TEXTS = {
  name: 'Texts and Vector Floor files',
  extensions: ['txt', 'md', 'csv', 'tsv', 'xlsx', 'docx', 'pdf', EXTENSION],
};
const ROSTERS = { name: 'Class lists', extensions: ['csv', 'tsv', 'txt', 'xls', 'xlsx'] };

/** The way from a preview to the corpus explorer. */
export interface CorpusDoor {
  prepare(reader: Reader): void;
  open(name: string, reader: Reader): Promise<void>;
}

interface Import {
  name: string;
  purpose: Purpose;
  origin: Origin;
  worker: Reader;
}

function nameOf(origin: Origin): string {
  if ('text' in origin) return 'The pasted text';
  return origin.paths.length > 1 ? counted(origin.paths.length, 'file') : basename(origin.paths[0]!);
}

export function importing(workspace: Workspace, dialogs: Dialogs, corpus: CorpusDoor): Handlers<ImportCommand> {
  let current: Import | undefined;
  /** Started while the user is still choosing a file. */
  let spare: Reader | undefined;

  function close() {
    current?.worker.stop();
    current = undefined;
    workspace.show({ importing: null });
  }

  function rememberRecent(origin: Origin) {
    if (!('paths' in origin) || origin.paths.length > 1) return;
    const recent = new Set([...origin.paths, ...(workspace.settings.get('recent') ?? [])]);
    workspace.settings.set('recent', [...recent].slice(0, MOST_RECENT));
  }

  async function resplit(choice: SplitChoice) {
    if (!current) return;
    const { name, purpose, worker } = current;
    const preview = await worker.call('split', choice, workspace.session.exercise.axes);
    // The texts may have been accepted meanwhile.
    if (current?.worker !== worker) return;
    workspace.show({ importing: { name, purpose, state: 'texts', preview } });
    if (preview.total > (purpose === 'corpus' ? 0 : MOST_DOCUMENTS)) corpus.prepare(worker);
  }

  async function chooseColumns(columns?: number[]) {
    if (!current) return;
    const { name, purpose, worker } = current;
    const preview = await worker.call('roster', name, columns);
    const students = preview.entries.filter((entry) => entry.student).length;
    if (students > MOST_STUDENTS)
      throw new Refusal(
        `${name} has ${counted(students, 'name')}, and a class holds at most ${thousands(MOST_STUDENTS)}.`,
      );
    workspace.show({ importing: { name, purpose, state: 'roster', preview } });
  }

  async function openExchange(path: string) {
    const file = await readExchangeFile(path);
    if ('exercise' in file) takeUp(workspace, file.exercise, false);
    else workspace.open({ ...file.session, source: null });
    rememberRecent({ paths: [path] });
    workspace.show({ screen: 'texts' });
    workspace.tell(`Opened ${basename(path)}.`);
  }

  async function begin(purpose: Purpose, origin: Origin) {
    close();
    if ('paths' in origin && isExchange(origin.paths[0]!)) return openExchange(origin.paths[0]!);
    const name = nameOf(origin);
    const reading = (share: number) => workspace.show({ importing: { name, purpose, state: 'reading', share } });
    const worker = spare ?? startReader();
    spare = undefined;
    worker.onProgress = reading;
    current = { name, purpose, origin, worker };
    reading(0);
    try {
      await worker.call(purpose === 'roster' ? 'readRoster' : 'readTexts', origin);
      worker.onProgress = undefined;
      await (purpose === 'roster' ? chooseColumns() : resplit({}));
    } catch (error) {
      if (!(error instanceof Cancelled)) close();
      throw error;
    }
  }

  return {
    async 'choose-files'({ purpose, folder }) {
      const roster = purpose === 'roster';
      spare ??= startReader();
      const paths = await dialogs.open(
        purpose,
        folder
          ? { properties: ['openDirectory'] }
          : {
              properties: roster ? ['openFile'] : ['openFile', 'multiSelections'],
              filters: [roster ? ROSTERS : TEXTS, { name: 'All files', extensions: ['*'] }],
            },
      );
      if (paths.length > 0) await begin(purpose, { paths });
    },
    'open-files': ({ purpose, paths }) => begin(purpose, { paths }),
    paste: ({ purpose, text }) => begin(purpose, { text }),
    resplit: ({ choice }) => resplit(choice),
    'choose-name-columns': ({ columns }) => chooseColumns(columns),
    'cancel-import': close,

    async 'accept-texts'({ chosen, into }) {
      const shown = workspace.around.importing;
      if (!current || shown?.state !== 'texts') return;
      const { name, origin } = current;
      const taken = await current.worker.call('take', chosen);
      const adopted = adopt({ ...shown.preview, documents: taken }, workspace.session.exercise, builtIn());
      checkFloor(adopted.documents, name);
      if (into === 'replace') takeUp(workspace, adopted);
      else workspace.apply({ type: 'add-documents', documents: adopted.documents });
      rememberRecent(origin);
      close();
      // Texts that hardly use the axis words need other ones before anything else.
      const counts = chosen.flatMap((index) => [shown.preview.documents[index]?.counts ?? []]);
      const walkable =
        counts.filter((some) => some.some(Boolean)).length * 2 > counts.length &&
        counts[0]!.every((_, axis) => counts.some((some) => some[axis]));
      workspace.show({ screen: into === 'replace' && walkable ? 'texts' : 'edit' });
      if (into === 'replace')
        workspace.tell(`${quoted(adopted.title)} is in your library, and new sessions will start with it.`);
    },

    async 'accept-corpus'() {
      if (!current || workspace.around.importing?.state !== 'texts') return;
      const { name, origin, worker } = current;
      current = undefined;
      // Begun before the screen changes, or the screen would first open the exercise's own texts.
      const opening = corpus.open(name, worker);
      rememberRecent(origin);
      workspace.show({ importing: null, screen: 'corpus' });
      await opening;
    },

    'accept-roster'({ names }) {
      if (names.length > MOST_STUDENTS)
        throw new Refusal(`A class holds at most ${thousands(MOST_STUDENTS)} students.`);
      workspace.apply({ type: 'set-class', names });
      close();
      workspace.show({ screen: 'class' });
    },
  };
}
