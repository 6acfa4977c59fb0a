import type { Handlers } from '../../src/protocol/commands.ts';
import type { PaperCommand } from '../../src/protocol/paper.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import type { Workspace } from '../workspace.ts';

export function paper(workspace: Workspace, dialogs: Dialogs): Handlers<PaperCommand> {
  void dialogs;
  return { 'export-pack': () => workspace.show({ screen: 'print' }) };
}
