<script lang="ts">
  import Sheet from '../controls/Sheet.svelte';
  import { send, view } from '../view.svelte.ts';
  import RosterPreview from './RosterPreview.svelte';
  import TextsPreview from './TextsPreview.svelte';

  const { importing } = $derived(view);
  const onclose = () => void send({ type: 'cancel-import' });
</script>

{#if importing?.state === 'texts'}
  <TextsPreview name={importing.name} purpose={importing.purpose} preview={importing.preview} {onclose} />
{:else if importing?.state === 'roster'}
  <RosterPreview name={importing.name} preview={importing.preview} {onclose} />
{:else if importing}
  <Sheet title={importing.name} {onclose}>
    <label class="labelled">Reading… <progress value={importing.share}></progress></label>
    {#snippet actions()}<button onclick={onclose}>Cancel</button>{/snippet}
  </Sheet>
{/if}
