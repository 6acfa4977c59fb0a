<script lang="ts">
  import { send, view } from './view.svelte.ts';

  let over = $state(false);
  const purpose = $derived(view.screen === 'class' ? 'roster' : view.screen === 'corpus' ? 'corpus' : 'texts');
  const INVITATIONS = {
    roster: 'Drop a class list',
    corpus: 'Drop texts to explore',
    texts: 'Drop a worksheet, texts or a Vector Floor file',
  };

  function ondragover(event: DragEvent) {
    over = event.dataTransfer?.types.includes('Files') ?? false;
    if (over) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    over = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void send({ type: 'open-files', purpose, paths: [] }, files);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={(event) => (over &&= event.relatedTarget !== null)} />

{#if over}<div class="target">{INVITATIONS[purpose]}</div>{/if}

<style>
  .target {
    position: fixed;
    inset: 0.8rem;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--accent-wash) 92%, transparent);
    color: var(--accent);
    font-size: 1.5rem;
    font-weight: 700;
    pointer-events: none;
  }
</style>
