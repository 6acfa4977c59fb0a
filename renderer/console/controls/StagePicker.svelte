<script lang="ts">
  import { formsOf, roundName } from '../../../src/engine/lesson.ts';
  import { local, send } from '../view.svelte.ts';
  import Segmented from './Segmented.svelte';

  let { forms = true }: { forms?: boolean } = $props();

  const rounds = $derived(local.lesson.stages.filter((stage) => stage.form === 'raw'));
  const [raw, unit] = $derived(formsOf(local.lesson, local.stage));
  const choose = (stage: string) => send({ type: 'explore', changes: { stage } });
</script>

{#if rounds.length > 1}
  <select aria-label="Round" value={raw.id} onchange={(event) => choose(event.currentTarget.value)}>
    {#each rounds as round, at (round.id)}<option value={round.id}>{at + 1}. {roundName(round)}</option>{/each}
  </select>
{/if}
{#if forms}
  <Segmented
    label="Form"
    options={[
      [raw.id, 'Raw'],
      [unit.id, 'Unit length'],
    ]}
    value={local.stage.id}
    onchange={choose}
  />
{/if}

<style>
  select {
    flex: 0 1 auto;
    width: auto;
    max-width: min(100%, 17rem);
  }
</style>
