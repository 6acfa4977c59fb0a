<script lang="ts">
  import type { LessonPart } from '../../../src/features/import/lesson-parts.ts';
  import type { Offer } from '../../../src/features/import/offers.ts';

  let { offers, taken = $bindable() }: { offers: Offer[]; taken: number[] } = $props();

  const PLACES: Record<LessonPart, string> = {
    opening: 'Near the opening',
    counting: 'After counting',
    distance: 'After distance',
    queries: 'After the queries',
    length: 'After the trouble with length',
    normalising: 'After normalising',
    angle: 'After cosine',
    closing: 'At the close',
  };

  const take = (index: number, on: boolean) => (taken = on ? [...taken, index] : taken.filter((at) => at !== index));
</script>

<fieldset>
  <legend><b>Its goal and questions, as steps of the lesson</b></legend>
  {#each offers as { kind, label, text, part }, index (index)}
    <label class="check">
      <input type="checkbox" bind:checked={() => taken.includes(index), (on) => take(index, on)} />
      <span class="text" dir="auto">
        {#if label}<b>{label}.</b>{/if}
        {text}
      </span>
      <span class="muted small place">
        {PLACES[part]}{kind === 'goal' && part === 'closing' ? ', since it names the remedy' : ''}
      </span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  .check {
    align-items: start;
    margin: 0.35rem 0.7rem 0;
  }
  input {
    margin-top: 0.15rem;
  }
  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .place {
    width: 8rem;
    text-align: right;
  }
</style>
