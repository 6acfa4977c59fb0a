<script lang="ts">
  import type { Stage } from '../../../src/engine/lesson.ts';
  import { standingBefore } from '../../../src/engine/positions.ts';
  import { itemCalculation } from '../../../src/script/parts/calculations.ts';
  import { spotCells } from '../../../src/script/parts/spots.ts';
  import Badge from '../../figures/Badge.svelte';
  import { local } from '../view.svelte.ts';

  let { forms, onpoint }: { forms: Stage[]; onpoint: (item?: number) => void } = $props();

  const headings = (stage: Stage) => [
    ...stage.plan.axes.map((axis, at) => (at === 2 ? 'Height' : axis.name)),
    'Twine',
    ...(standingBefore(stage) ? ['Move'] : []),
  ];
</script>

<table class="data" aria-label="Where to stand">
  <thead>
    <tr>
      <td rowspan="2"></td>
      {#each forms as stage (stage.id)}<th class="round" colspan={headings(stage).length} scope="colgroup">
          {stage.form === 'raw' ? stage.name : 'Unit length'}
        </th>{/each}
    </tr>
    <tr>
      {#each forms as stage (stage.id)}
        {#each headings(stage) as heading, at (at)}<th scope="col" class={['number', { first: at === 0 }]}>
            <span class="clip">{heading}</span>
          </th>{/each}
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each forms[0]!.space.items as item (item.number)}
      <tr onpointerenter={() => onpoint(item.number)} onpointerleave={() => onpoint()}>
        <th scope="row" style:width={forms.length > 1 ? '100%' : '35%'}>
          <span class="line">
            <Badge number={item.number} size="1.5em" /><bdi class="clip">{item.title || item.label}</bdi>
          </span>
        </th>
        {#each forms as stage (stage.id)}
          {#each spotCells([stage], stage, item) as cell, at (at)}
            <td class={['number', { first: at === 0 }]}>
              <!-- One stop for each round is enough for the keyboard: they all open the same arithmetic. -->
              <button
                class="sum"
                tabindex={at === 0 ? 0 : -1}
                title="Show the arithmetic"
                onclick={() => (local.calculation = itemCalculation(stage, item))}
              >
                {cell}
              </button>
            </td>
          {/each}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-bottom: 0.3rem;
    font-size: 0.95rem;
  }
  table :is(th, td) {
    padding-block: 0;
    padding-inline: min(0.42rem, 0.5vw);
  }
  thead {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
  table .round {
    padding-top: 0.4rem;
    color: var(--ink);
    font-weight: 700;
  }
  .round,
  .first {
    border-left: 1px solid var(--line);
  }
  thead span {
    display: block;
    max-width: 8rem;
    margin-left: auto;
  }
  tbody th {
    min-width: min(10rem, 14vw);
    max-width: 0;
  }
</style>
