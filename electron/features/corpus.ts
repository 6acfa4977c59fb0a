import type { Handlers } from '../../src/protocol/commands.ts';
import { type CorpusCommand, NO_CORPUS } from '../../src/protocol/corpus.ts';
import type { Dialogs } from '../windows/dialogs.ts';
import type { Workspace } from '../workspace.ts';
import type { OpenCorpus } from './importing.ts';

export function corpus(
  workspace: Workspace,
  dialogs: Dialogs,
): { open: OpenCorpus; handlers: Handlers<CorpusCommand> } {
  void dialogs;
  return { open: async () => {}, handlers: { 'close-corpus': () => workspace.show(NO_CORPUS) } };
}
