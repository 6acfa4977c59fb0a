import { shell } from 'electron';
import { existsSync } from 'node:fs';
import { mkdir, rmdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ABOUT, type Format, PACK_FILES } from '../../src/paper/parts.ts';
import { summaryOf, summaryRows } from '../../src/paper/summary.ts';
import { shortened } from '../../src/phrases.ts';
import type { Handlers } from '../../src/protocol/commands.ts';
import type { PaperCommand } from '../../src/protocol/paper.ts';
import { Refusal } from '../../src/refusal.ts';
import { causeOf, fileNameOf, writeFiles } from '../files.ts';
import { type Job, jobOf, Pack } from '../paper/pack.ts';
import { Press } from '../paper/press.ts';
import { keepProofsFresh, showPaper } from '../paper/proofs.ts';
import { csvOf } from '../paper/spreadsheets.ts';
import { wordVectorsFor } from '../resources.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import type { Workspace } from '../workspace.ts';

/** An earlier pack is replaced. A lone key.pdf may be the user's own, so the pack then goes in a folder beside it. */
function folderFor(chosen: string, name: string): string {
  for (let tries = 0; ; tries++) {
    const folder = tries === 0 ? chosen : join(chosen, fileNameOf(name) + (tries > 1 ? ` ${tries}` : ''));
    const clashes = PACK_FILES.filter((file) => existsSync(join(folder, file))).length;
    if (clashes === 0 || clashes === PACK_FILES.length) return folder;
  }
}

export function paper(workspace: Workspace, dialogs: Dialogs): Handlers<PaperCommand> {
  const pack = new Pack();
  // A press of its own, since a print dialog may stay open for as long as the user likes.
  const printer = new Press('printer');
  let exporting = false;
  keepProofsFresh(workspace, pack);

  /** Another session may have been opened while the paper was being made. */
  function record(id: string, jobs: Job[]) {
    const made = Object.fromEntries(jobs.map((job) => [job.part, job.fingerprint]));
    if (id === workspace.id) workspace.record({ exported: { ...workspace.session.exported, ...made } });
  }

  async function save(name: string, format: Format, make: () => Promise<string | Uint8Array>): Promise<boolean> {
    const path = await dialogs.save('paper', fileNameOf(name, format), {
      name: format.toUpperCase(),
      extensions: [format],
    });
    if (!path) return false;
    await writeFiles([{ path, contents: await make() }]);
    workspace.tell(`Saved ${basename(path)}.`);
    return true;
  }

  async function exportPack() {
    const [chosen] = await dialogs.open('paper', {
      title: 'Choose a folder for the pack',
      buttonLabel: 'Export here',
      properties: ['openDirectory', 'createDirectory'],
    });
    if (!chosen) return;
    const { id, session } = workspace;
    const folder = folderFor(chosen, session.name);
    const jobs: Job[] = [];
    const files = await pack.files(session, folder, (job, done) => {
      jobs.push(job);
      showPaper(workspace, { progress: { done, doing: job.part }, folder: null });
    });
    const created = await mkdir(folder, { recursive: true }).catch((error: unknown) => {
      throw new Refusal(`The pack could not be saved in ${folder}. ${causeOf(error)}`);
    });
    await writeFiles(files).catch(async (error: unknown) => {
      if (created) await rmdir(folder).catch(() => {});
      throw error;
    });
    record(id, jobs);
    if (id === workspace.id) showPaper(workspace, { folder });
  }

  return {
    async 'export-pack'() {
      workspace.show({ screen: 'print' });
      if (exporting) return;
      exporting = true;
      try {
        await exportPack();
      } finally {
        exporting = false;
        showPaper(workspace, { progress: null });
      }
    },
    async 'show-pack'() {
      const { folder } = workspace.around.paper;
      if (!folder || !existsSync(folder)) throw new Refusal('That folder is no longer there. Export the pack again.');
      void shell.openPath(folder);
    },
    'preview-part': ({ part }) => showPaper(workspace, { part }),
    async 'print-part'({ part }) {
      const { id, session } = workspace;
      const job = jobOf(part, session);
      if (await printer.print(job.printable)) record(id, [job]);
    },
    async 'save-part'({ part, format }) {
      if (!ABOUT[part].formats.includes(format))
        throw new Refusal(`That part cannot be saved as ${format.toUpperCase()}.`);
      const { id, session } = workspace;
      const job = jobOf(part, session);
      if (await save(part, format, () => pack.file(job, format))) record(id, [job]);
    },
    async 'export-summary'({ format }) {
      // The open session may have gained answers since it was loaded for review.
      const sessions = workspace.around.reviewed.map(({ id, session }) =>
        id === workspace.id ? workspace.session : session,
      );
      if (!sessions[0]) throw new Refusal('Choose a session to summarise first.');
      const summaries = sessions.map((session) => summaryOf(session, wordVectorsFor(session.exercise)));
      const text = sessions.map((session) => shortened(session.name, 36)).join(' and ');
      const job = { title: 'Summary', paper: workspace.session.options.paper, stamp: { code: '', text } };
      await save(`Summary of ${text}`, format, () =>
        format === 'csv'
          ? csvOf(summaryRows(summaries))
          : pack.press.pdf({ ...job, content: { kind: 'summary', summaries } }),
      );
    },
  };
}
