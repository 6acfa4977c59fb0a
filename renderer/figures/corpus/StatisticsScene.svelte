<script lang="ts">
  import type { SceneOf } from '../../../src/corpus/findings.ts';
  import { documentName, finePercent } from '../../../src/corpus/wording.ts';
  import { counted, thousands } from '../../../src/phrases.ts';
  import { spread } from '../../../src/text/stop-words.ts';
  import Zipf from './Zipf.svelte';

  let { scene, fontSize }: { scene: SceneOf<'statistics'>; fontSize: number } = $props();

  const { once, heldOut, types, tokens, copies, duplicates } = $derived(scene);
  const some = (words: string[]) =>
    spread(words.length, 6)
      .map((at) => words[at])
      .join(', ');
</script>

<div class="beside">
  <Zipf points={scene.zipf} {fontSize} />
  <div class="facts">
    <div>
      <h2><b>{thousands(tokens)}</b> tokens, <b>{thousands(types)}</b> types</h2>
      <p>A token is a word in its place; a type is a distinct word.</p>
    </div>
    <div>
      <h2><b>{thousands(once.types)}</b> seen once <span>{finePercent(once.types / (types || 1))} of types</span></h2>
      <p class="clipped examples">{some(once.examples)}</p>
    </div>
    <div>
      {#if heldOut}
        <h2><b>{finePercent(heldOut.rate)}</b> out of vocabulary</h2>
        <p>
          Hold out {heldOut.by === 'documents' ? 'every tenth document' : 'the last tenth'}: {thousands(heldOut.unseen)} of
          {counted(heldOut.tokens, 'token')} are new.
        </p>
        <p class="clipped examples">{some(heldOut.examples)}</p>
      {:else}
        <h2>Out of vocabulary</h2>
        <p>There is too little text to hold a tenth out.</p>
      {/if}
    </div>
    <div>
      <h2><b>{thousands(copies)}</b> duplicate {copies === 1 ? 'document' : 'documents'}</h2>
      {#each duplicates as { index, label, size } (index)}
        <p class="clipped">{documentName(index)}, {thousands(size)} times: <bdi class="examples">{label}</bdi></p>
      {:else}
        <p>No two have the same words in the same order.</p>
      {/each}
    </div>
  </div>
</div>

<style>
  .facts {
    display: flex;
    flex-direction: column;
    gap: 1em;
    justify-content: safe center;
  }
  b {
    font-size: 1.5em;
  }
  p {
    color: var(--muted);
  }
  .examples {
    color: var(--accent);
  }
</style>
