<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Passage } from '../../../src/corpus/findings.ts';
  import { documentName, scoreWriter } from '../../../src/corpus/wording.ts';
  import { counted } from '../../../src/phrases.ts';
  import type { Helm } from './helm.ts';
  import Pick from './Pick.svelte';

  let { passage, lines, helm }: { passage: Passage; lines: number; helm?: Helm } = $props();

  const write = $derived(scoreWriter(passage.terms.map(({ value }) => value)));
</script>

<section aria-label="Document">
  <header>
    <h2 class="clipped">{documentName(passage.index)} <bdi>{passage.title}</bdi></h2>
    <span>{counted(passage.words, 'word')}</span>
    {#if helm}
      <Pick index={passage.index} {helm} named />
      <button class="icon" aria-label="Put the document away" onclick={() => helm.inquire({ selected: null })}>
        <X />
      </button>
    {/if}
  </header>
  <p class="clamped" dir="auto" style:--lines={lines}>{passage.opening}</p>
  <p class="clipped terms">
    {passage.terms.map(({ term, value }) => `${term} ${write(value)}`).join(', ') ||
      'None of its words has any weight.'}
  </p>
</section>

<style>
  section {
    flex: none;
    padding: 0.35em 0.7em 0.5em;
    border-radius: 0.45em;
    background: var(--sunken);
  }
  header {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  span {
    flex: none;
    margin-left: auto;
    color: var(--muted);
  }
  .clamped {
    min-height: calc(min(4, var(--lines)) * 1lh);
  }
  bdi {
    font-weight: 400;
  }
  .terms {
    color: var(--accent);
  }
</style>
