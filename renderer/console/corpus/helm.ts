import type { Helm } from '../../figures/corpus/helm.ts';
import { send, view } from '../view.svelte.ts';

export const helm: Helm = {
  get inquiry() {
    return view.corpusInquiry;
  },
  inquire: (changes) => send({ type: 'inquire', changes }),
  isPicked: (index) => view.corpusPicked.some((picked) => picked.index === index),
  pick: (documents, picked) => send({ type: 'pick-documents', documents, picked }),
};
