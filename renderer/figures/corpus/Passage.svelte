<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { message } from '../../../src/base/format/phrase.ts';
  import { wordCountText } from '../../../src/engine/rounds/remarks.ts';
  import type { Passage } from '../../../src/features/corpus/results.ts';
  import { documentName, scoreWriter, weighedTerms } from '../../../src/features/corpus/wording.ts';
  import type { CorpusControls } from './controls.ts';
  import Excerpt from './Excerpt.svelte';
  import Pick from './Pick.svelte';

  let { passage, lines, controls }: { passage: Passage; lines: number; controls?: CorpusControls } = $props();

  const write = $derived(scoreWriter(passage.terms.map(({ value }) => value)));
  const terms = $derived(weighedTerms(passage.terms, write));
</script>

<section aria-label={String(message('cloud.document'))}>
  <header>
    <h2 class="named">{documentName(passage.index)} <Excerpt text={passage.title} /></h2>
    <span>{wordCountText(passage.words)}</span>
    {#if controls}
      <Pick index={passage.index} {controls} named />
      <button class="icon" aria-label="Put the document away" onclick={() => controls.setOptions({ selected: null })}>
        <X />
      </button>
    {/if}
  </header>
  <p style:min-height="{Math.min(4, lines)}lh"><Excerpt text={passage.opening} {lines} /></p>
  <p class="terms"><Excerpt text={terms || `${message('corpus.weightless')}`} /></p>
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
    color: var(--muted);
  }
  h2 {
    flex: 1;
    min-width: 0;
  }
  .terms {
    color: var(--accent);
  }
</style>
