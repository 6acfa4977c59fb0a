<script lang="ts">
  import { RANKED_BY, type SceneOf } from '../../../src/corpus/findings.ts';
  import { MEASURE_WORDS, scoreWriter, unusedNote } from '../../../src/corpus/wording.ts';
  import { quoted, shortened } from '../../../src/phrases.ts';
  import type { Helm } from './helm.ts';
  import Hits from './Hits.svelte';

  let {
    scene,
    fontSize,
    selected,
    helm,
  }: { scene: SceneOf<'search'>; fontSize: number; selected?: number; helm?: Helm } = $props();

  const write = $derived(scoreWriter(scene.terms.map(({ value }) => value)));
  const unused = $derived(unusedNote(scene));
</script>

<div role="status">
  <p class="clipped">
    {#if scene.terms.length > 0}
      {#if helm}The query{:else}<b><bdi>{quoted(shortened(scene.query.trim(), 50))}</bdi></b>{/if} is the vector
      <span class="vector">{scene.terms.map(({ term, value }) => `${term} ${write(value)}`).join(', ')}</span>
    {:else if scene.query.trim()}
      <b><bdi>{quoted(shortened(scene.query.trim(), 50))}</bdi></b> is the zero vector. It has no direction, so it ranks nothing.
    {:else}
      Type a query to rank every document.
    {/if}
  </p>
  {#if unused}<p class="unused">{unused}</p>{/if}
</div>
{#if scene.terms.length > 0}
  <div class="columns">
    {#each RANKED_BY as by (by)}
      {const { name, order } = $derived(MEASURE_WORDS[by])}
      <div class="column">
        <header>
          <h2>{name} <span>{order}</span></h2>
          {#if helm}
            <button
              class="quiet chip"
              aria-label="Pick all of these for the floor: {name}"
              onclick={() =>
                helm.pick(
                  scene[by].map(({ index }) => index),
                  true,
                )}
            >
              Pick all
            </button>
          {/if}
        </header>
        <Hits label={name} hits={scene[by]} distances={by === 'distance'} {fontSize} {selected} {helm} />
      </div>
    {/each}
  </div>
{/if}

<style>
  .vector {
    color: var(--accent);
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
