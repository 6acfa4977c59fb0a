<script lang="ts">
  import { summaryOf } from '../../src/paper/summary.ts';
  import type { Session } from '../../src/session/session.ts';
  import Summaries from './Summaries.svelte';

  /** One session, or two sections to set side by side. */
  let { sessions, wordVectors }: { sessions: Session[]; wordVectors?: Uint8Array } = $props();
</script>

<Summaries summaries={sessions.map((session) => summaryOf(session, wordVectors))} />
