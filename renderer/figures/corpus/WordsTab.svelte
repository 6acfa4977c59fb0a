<script lang="ts">
  import { fixed, thousands } from '../../../src/base/format/numbers.ts';
  import { message } from '../../../src/base/format/phrase.ts';
  import { quoted, shortened } from '../../../src/base/format/strings.ts';
  import type { ResultOf } from '../../../src/features/corpus/results.ts';
  import { absenceNote } from '../../../src/features/corpus/wording.ts';
  import Emphasised, { strong } from '../Emphasised.svelte';
  import type { CorpusControls } from './controls.ts';

  let { result, controls }: { result: ResultOf<'words'>; controls?: CorpusControls } = $props();

  const ORDERS = [
    {
      order: 'first',
      name: message('corpus-words.first'),
      meaning: message('corpus-words.near'),
      score: message('ppmi.name'),
      places: 2,
    },
    {
      order: 'second',
      name: message('corpus-words.second'),
      meaning: message('corpus-words.company'),
      score: message('measure.cosine'),
      places: 3,
    },
  ] as const;
  const { neighbours } = $derived(result);
</script>

<p role="status" class="clipped">
  {#if neighbours}
    <Emphasised
      text={message('corpus-words.occurs', {
        word: strong(quoted(shortened(neighbours.word, 30))),
        count: neighbours.frequency,
        reach: result.reach,
      })}
    />
    {#if neighbours.least.frequency > 1}{message('corpus-words.left-out', { count: neighbours.least.frequency })}{/if}
  {:else}{absenceNote(result)}{/if}
</p>
{#if neighbours}
  <div class="halves">
    {#each ORDERS as { order, name, meaning, score, places } (order)}
      {const words = $derived(neighbours[order])}
      <div>
        <h2>{name} <span>{meaning}</span></h2>
        <table aria-label={`${name}`}>
          <thead>
            <tr>
              <th>{message('coordinates.word')}</th>
              <th class="score">{score}</th>
              <th class="number">{message('corpus-words.times-near')}</th>
              <th class="number">{message('corpus-words.in-all')}</th>
            </tr>
          </thead>
          <tbody>
            {#each words as each (each.word)}
              <tr>
                <th scope="row" class="clipped" dir="auto">
                  {#if controls}
                    <button class="sum" onclick={() => controls.setOptions({ word: each.word })}>{each.word}</button>
                  {:else}{each.word}{/if}
                </th>
                <td>{fixed(each.score, places)} <i style:width="{(4.5 * each.score) / words[0]!.score}em"></i></td>
                <td class="number">{thousands(each.together)}</td>
                <td class="number">{thousands(each.frequency)}</td>
              </tr>
            {:else}
              <tr><td colspan="4">{message('corpus-words.none')}</td></tr>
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
  .halves > div {
    container-type: inline-size;
  }
  /* The bars give way to the words. */
  @container (width < 25em) {
    i {
      display: none;
    }
    .score {
      width: 4em;
    }
  }
</style>
