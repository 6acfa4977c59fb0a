import { PARTS } from '../../src/paper/parts.ts';
import type { PaperView } from '../../src/protocol/paper.ts';
import { causeOf } from '../files.ts';
import { logError } from '../log.ts';
import type { Workspace } from '../workspace.ts';
import { jobOf, type Pack } from './pack.ts';

export function showPaper(workspace: Workspace, changes: Partial<PaperView['paper']>, more: Partial<PaperView> = {}) {
  workspace.show({ paper: { ...workspace.around.paper, ...changes }, ...more });
}

/** While the Print screen is open, makes each part as it stands now: the one in view first, and the rest for their page counts. */
export function keepProofsFresh(workspace: Workspace, pack: Pack): void {
  let madeFor: unknown[] = [];
  let [run, sessionId] = [0, workspace.id];

  async function prove(own: number) {
    const { session, around } = workspace;
    const chosen = around.paper.part;
    const jobs = [chosen, ...PARTS.filter((part) => part !== chosen)].map((part) => jobOf(part, session));
    const parts = Object.fromEntries(
      jobs.map(({ part, fingerprint }) => {
        const known = around.paper.parts[part];
        return [part, known?.fingerprint === fingerprint ? known : { fingerprint }];
      }),
    );
    const stale = parts[chosen] !== around.paper.parts[chosen] || around.proof?.part !== chosen;
    showPaper(workspace, { parts, failure: null }, stale ? { proof: null } : {});
    for (const job of jobs) {
      const { part, fingerprint } = job;
      const { pages, proof } = await pack.pressed(job);
      if (own !== run) return;
      const counted = { ...workspace.around.paper.parts, [part]: { fingerprint, pages } };
      showPaper(workspace, { parts: counted }, stale && part === chosen ? { proof: { part, bytes: proof } } : {});
    }
  }

  workspace.onChange(() => {
    const { id, session, around } = workspace;
    const open = around.screen === 'print';
    const state = open
      ? [id, around.paper.part, session.exercise, session.room, session.students, session.options]
      : [id];
    if (state.length === madeFor.length && state.every((part, at) => part === madeFor[at])) return;
    madeFor = state;
    const own = ++run;
    const folder = id === sessionId ? around.paper.folder : null;
    sessionId = id;
    if (!open || folder !== around.paper.folder) showPaper(workspace, { parts: {}, folder }, { proof: null });
    if (!open) return;
    prove(own).catch((error: unknown) => {
      logError('The preview failed', error);
      if (own === run) showPaper(workspace, { failure: causeOf(error) });
    });
  });
}
