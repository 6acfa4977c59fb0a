<script lang="ts">
  import { WEIGHT_NAMES } from '../../../src/corpus/wording.ts';
  import { WEIGHTS } from '../../../src/vectors/weights.ts';
  import { view } from '../view.svelte.ts';
  import { helm } from './helm.ts';
  import Whole from './Whole.svelte';

  const SWITCHES = [
    ['stopWords', 'Drop stop words'],
    ['stemming', 'Stem'],
    ['pairs', 'Word pairs'],
  ] as const;
  const inquiry = $derived(view.corpusInquiry);
</script>

<div class="line" role="group" aria-label="Switches">
  <select
    aria-label="Weight"
    value={inquiry.weight}
    onchange={({ currentTarget }) => helm.inquire({ weight: WEIGHTS[currentTarget.selectedIndex] })}
  >
    {#each WEIGHTS as weight (weight)}<option value={weight}>{WEIGHT_NAMES[weight]}</option>{/each}
  </select>
  {#each SWITCHES as [name, label] (name)}
    <label class="check">
      <input type="checkbox" bind:checked={() => inquiry[name], (checked) => void helm.inquire({ [name]: checked })} />
      {label}
    </label>
  {/each}
  <label class="line">
    In at least
    <Whole
      value={inquiry.leastDocuments}
      most={view.corpus?.documents ?? 1}
      onedit={(leastDocuments) => helm.inquire({ leastDocuments })}
    />
    {inquiry.leastDocuments === 1 ? 'document' : 'documents'}
  </label>
</div>

<style>
  div {
    flex: none;
    gap: 1.1rem;
  }
  select {
    width: 11rem;
  }
</style>
