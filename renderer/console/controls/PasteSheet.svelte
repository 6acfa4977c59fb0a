<script lang="ts">
  import type { Purpose } from '../../../src/protocol/importing.ts';
  import { send } from '../view.svelte.ts';
  import Sheet from './Sheet.svelte';

  let { purpose, onclose }: { purpose: Purpose; onclose: () => void } = $props();

  let text = $state('');
  const [title, hint] = $derived(
    purpose === 'roster'
      ? ['Paste names', 'One student a line, or cells copied from a spreadsheet. Only names are kept.']
      : [
          'Paste texts',
          'Put a blank line between documents, or start each with a heading such as “Doc 1”. You will see the split before anything changes.',
        ],
  );

  async function submit() {
    // The sheet stays open under a refusal, so that the paste is not lost.
    if (await send({ type: 'paste', purpose, text })) onclose();
  }
</script>

<Sheet {title} {onclose} width="42rem">
  <label class="labelled">
    <span class="muted">{hint}</span>
    <textarea bind:value={text} dir="auto" data-draft data-first></textarea>
  </label>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!text.trim()} onclick={submit}>Preview</button>
  {/snippet}
</Sheet>

<style>
  label {
    gap: 0.6rem;
    font-weight: 400;
  }
  textarea {
    height: 19rem;
    field-sizing: fixed;
  }
</style>
