<script lang="ts">
  import { message } from '../../../src/base/format/phrase.ts';
  import { opening, quoted } from '../../../src/base/format/strings.ts';
  import { RANKED_BY, type ResultOf } from '../../../src/features/corpus/results.ts';
  import { MEASURE_WORDS, scoreWriter, weighedTerms, unusedNote } from '../../../src/features/corpus/wording.ts';
  import Emphasised, { strong } from '../Emphasised.svelte';
  import type { CorpusControls } from './controls.ts';
  import Excerpt from './Excerpt.svelte';
  import Hits from './Hits.svelte';

  let {
    result,
    fontSize,
    selected,
    controls,
  }: { result: ResultOf<'search'>; fontSize: number; selected?: number; controls?: CorpusControls } = $props();

  const write = $derived(scoreWriter(result.terms.map(({ value }) => value)));
  const query = $derived(strong(quoted(opening(result.query, 50))));
  const unused = $derived(unusedNote(result));
</script>

<div role="status">
  <p class={{ named: result.terms.length > 0 }}>
    {#if result.terms.length > 0}
      <span class="lead">
        <Emphasised text={message('corpus-search.vector', { query: controls ? 'The query' : query })} />
      </span>
      <Excerpt text={weighedTerms(result.terms, write)} />
    {:else if result.query.trim()}
      <Emphasised text={message('corpus-search.zero', { query })} />
    {:else}
      {message('corpus-search.type')}
    {/if}
  </p>
  {#if unused}<p class="unused">{unused}</p>{/if}
</div>
{#if result.terms.length > 0}
  <div class="columns">
    {#each RANKED_BY as by (by)}
      {const { name, order } = $derived(MEASURE_WORDS[by])}
      <div class="column">
        <header>
          <h2>{name} <span>{order}</span></h2>
          {#if controls}
            <button
              class="quiet chip"
              aria-label="Pick all of these for the floor: {name}"
              onclick={() =>
                controls.pick(
                  result[by].map(({ index }) => index),
                  true,
                )}
            >
              Pick all
            </button>
          {/if}
        </header>
        <Hits label={name} hits={result[by]} distances={by === 'distance'} {fontSize} {selected} {controls} />
      </div>
    {/each}
  </div>
{/if}

<style>
  .named {
    color: var(--accent);
  }
  .lead {
    color: var(--ink);
  }
  .unused {
    color: var(--warn);
    font-weight: 600;
  }
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: 1.4em;
    min-height: 0;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
