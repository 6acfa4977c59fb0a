<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Purpose } from '../../../src/app/importing.ts';
  import { local, send, view } from '../view.svelte.ts';
  import Sheet from './Sheet.svelte';

  let { purpose, onclose }: { purpose: Purpose; onclose: () => void } = $props();

  let text = $state(untrack(() => (purpose === 'texts' ? view.draft : local.pasted[purpose])));
  const [title, hint] = $derived(
    purpose === 'roster'
      ? ['Paste names', 'One student a line, or cells copied from a spreadsheet. Only names are kept.']
      : [
          'Paste texts',
          'Put a blank line between documents, or start each with a heading such as “Doc 1”. You will see the split before anything changes.',
        ],
  );

  function keep() {
    if (purpose === 'texts') void send({ type: 'set-draft', text });
    else local.pasted[purpose] = text;
  }

  function clear() {
    text = '';
    keep();
  }

  // It stays open under the preview, so that cancelling that comes back to the paste.
  const accepted = view.accepted;
  $effect(() => {
    if (view.accepted !== accepted) onclose();
  });
  onDestroy(() => {
    if (purpose !== 'texts' && view.accepted !== accepted) local.pasted[purpose] = '';
  });
</script>

<Sheet {title} {onclose} width="42rem">
  <label class="labelled">
    <span class="muted">{hint}</span>
    <textarea bind:value={text} oninput={keep} dir="auto" autocomplete="off" data-draft data-first></textarea>
  </label>
  {#snippet actions()}
    {#if text}<button class="quiet clear" onclick={clear}>Clear</button>{/if}
    <button onclick={onclose}>Close</button>
    <button class="primary" disabled={!text.trim()} onclick={() => send({ type: 'paste', purpose, text })}>
      Preview
    </button>
  {/snippet}
</Sheet>

<style>
  label {
    gap: 0.6rem;
    font-weight: 400;
  }
  .clear {
    margin-right: auto;
  }
  textarea {
    height: 19rem;
    field-sizing: fixed;
  }
</style>
