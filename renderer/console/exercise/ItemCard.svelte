<script lang="ts">
  import { counted, figure, tuple } from '../../../src/base/format/numbers.ts';
  import { length, unit } from '../../../src/base/vectors/vector.ts';
  import { markUp } from '../../../src/engine/counting/mark-up.ts';
  import type { Item } from '../../../src/engine/space.ts';
  import { itemCalculation } from '../../../src/script/parts/calculations.ts';
  import Badge from '../../figures/Badge.svelte';
  import Marked from '../../figures/Marked.svelte';
  import { local, view } from '../view.svelte.ts';
  import HolderField from './HolderField.svelte';

  let { item, onpoint }: { item: Item; onpoint: (over: boolean) => void } = $props();

  const { stage } = $derived(local);
  const source = $derived(item.kind === 'document' ? view.exercise.documents[item.number - 1] : undefined);
  const short = $derived(item.vector.length <= 3);
  // In a space of many dimensions the exercise's axis words play no part, so they are not marked.
  const axes = $derived(stage.space.fromAxisWords ? stage.axes : undefined);
  const reading = $derived(source && markUp(source, axes ?? []));
  const direction = $derived(unit(item.vector));
  const facts = $derived([
    ['Vector', short ? tuple(item.vector) : counted(item.vector.length, 'dimension')],
    ['Length', figure(length(item.vector), 2)],
    ...(short ? [['Unit', direction ? tuple(direction, 2) : 'none']] : []),
  ]);
</script>

<article
  class="card stack"
  id="item-{item.number}"
  onpointerenter={() => onpoint(true)}
  onpointerleave={() => onpoint(false)}
>
  <header class="line">
    <Badge number={item.number} />
    <h2 class="clip" dir="auto">
      {#if reading && item.title}<Marked pieces={reading.title} />{:else}{item.label}{/if}
    </h2>
    {#if source?.group}<span class="tag">{source.group}</span>{/if}
    {#if item.number <= local.lesson.assignable.length}
      <HolderField {item} />
    {/if}
  </header>
  {#if reading}
    <p class="text" dir="auto"><Marked pieces={reading.text} /></p>
    {#if reading.misses.length > 0}<p class="muted small">{reading.misses.slice(0, 6).join(' ')}</p>{/if}
  {/if}
  <p class="facts">
    {#each facts as [name, value] (name)}
      <button
        class="sum"
        title="Show the arithmetic"
        onclick={() => (local.calculation = itemCalculation(stage, item))}
      >
        <span class="muted">{name}</span> <b>{value}</b>
      </button>
    {/each}
  </p>
</article>

<style>
  article {
    --gap: 0.35rem;
    padding: 0.65rem 0.9rem 0.45rem;
  }
  /* Those that are in sight at first would be laid out twice. */
  article:nth-child(n + 5) {
    content-visibility: auto;
    contain-intrinsic-size: auto 11rem;
  }
  h2 {
    padding: 2px;
  }
  .text {
    line-height: 1.55;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.3rem;
  }
</style>
