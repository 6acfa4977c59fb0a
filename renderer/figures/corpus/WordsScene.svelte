<script lang="ts">
  import type { SceneOf } from '../../../src/corpus/findings.ts';
  import { counted, fixed, quoted, shortened, thousands } from '../../../src/phrases.ts';
  import type { Helm } from './helm.ts';

  let { scene, helm }: { scene: SceneOf<'words'>; helm?: Helm } = $props();

  const ORDERS = [
    { order: 'first', name: 'First order', meaning: 'words that stand near it', score: 'PPMI', places: 2 },
    { order: 'second', name: 'Second order', meaning: 'words that keep the same company', score: 'Cosine', places: 3 },
  ] as const;
  const { neighbours } = $derived(scene);
</script>

<p role="status" class="clipped">
  {#if neighbours}
    <b><bdi>{quoted(shortened(neighbours.word, 30))}</bdi></b> occurs {counted(neighbours.frequency, 'time')}. Near
    means within {counted(scene.reach, 'word')}.
    {#if neighbours.least.frequency > 1}Words seen under {neighbours.least.frequency} times are left out.{/if}
  {:else}{scene.remark}{/if}
</p>
{#if neighbours}
  <div class="halves">
    {#each ORDERS as { order, name, meaning, score, places } (order)}
      {const words = $derived(neighbours[order])}
      <div>
        <h2>{name} <span>{meaning}</span></h2>
        <table aria-label={name}>
          <thead>
            <tr>
              <th>Word</th>
              <th class="score">{score}</th>
              <th class="number">Times near</th>
              <th class="number">In all</th>
            </tr>
          </thead>
          <tbody>
            {#each words as each (each.word)}
              <tr>
                <th scope="row" class="clipped" dir="auto">
                  {#if helm}
                    <button class="sum" onclick={() => helm.inquire({ word: each.word })}>{each.word}</button>
                  {:else}{each.word}{/if}
                </th>
                <td>{fixed(each.score, places)} <i style:width="{(4.5 * each.score) / words[0]!.score}em"></i></td>
                <td class="number">{thousands(each.together)}</td>
                <td class="number">{thousands(each.frequency)}</td>
              </tr>
            {:else}
              <tr><td colspan="4">None in this corpus.</td></tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/each}
  </div>
{/if}

<style>
  table {
    table-layout: fixed;
    --row: 2.1em;
  }
  thead .number {
    width: 5.3em;
  }
  .score {
    width: 8em;
  }
  tbody th {
    font-weight: 700;
  }
  td {
    white-space: nowrap;
  }
  i {
    display: inline-block;
    height: 0.6em;
    margin-left: 0.2em;
    border-radius: 0.15em;
    background: var(--accent);
  }
  button {
    justify-content: start;
    outline-offset: -2px;
  }
</style>
