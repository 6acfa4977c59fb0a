<script lang="ts">
  import { WEIGHTS } from '../../../src/base/vectors/weights.ts';
  import { WEIGHT_NAMES } from '../../../src/features/corpus/wording.ts';
  import { view } from '../view.svelte.ts';
  import { controls } from './controls.ts';
  import Whole from './Whole.svelte';

  const SWITCHES = [
    ['stopWords', 'Drop stop words'],
    ['stemming', 'Stem'],
    ['pairs', 'Word pairs'],
  ] as const;
  const options = $derived(view.corpusOptions);
</script>

<div class="line wrap" role="group" aria-label="Switches">
  <select
    aria-label="Weight"
    value={options.weight}
    onchange={({ currentTarget }) => controls.setOptions({ weight: WEIGHTS[currentTarget.selectedIndex] })}
  >
    {#each WEIGHTS as weight (weight)}<option value={weight}>{WEIGHT_NAMES[weight]}</option>{/each}
  </select>
  {#each SWITCHES as [name, label] (name)}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => options[name], (checked) => void controls.setOptions({ [name]: checked })}
      />
      {label}
    </label>
  {/each}
  <label class="line">
    In at least
    <Whole
      value={options.leastDocuments}
      most={view.corpus?.documents ?? 1}
      onedit={(leastDocuments) => controls.setOptions({ leastDocuments })}
    />
    {options.leastDocuments === 1 ? 'document' : 'documents'}
  </label>
</div>

<style>
  div {
    flex: none;
    gap: 0.2rem 1.1rem;
  }
  label {
    white-space: nowrap;
  }
  select {
    width: 11rem;
  }
</style>
