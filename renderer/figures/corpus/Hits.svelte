<script lang="ts">
  import { message, type Text } from '../../../src/base/format/phrase.ts';
  import { hitsInSight } from '../../../src/features/corpus/in-sight.ts';
  import type { SearchHit } from '../../../src/features/corpus/results.ts';
  import { documentName, scoreWriter, weighedTerms } from '../../../src/features/corpus/wording.ts';
  import type { CorpusControls } from './controls.ts';
  import Excerpt from './Excerpt.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    label: Text;
    hits: SearchHit[];
    fontSize: number;
    /** Distances crowd together, and the shared words are no parts of them. */
    distances?: boolean;
    selected?: number;
    controls?: CorpusControls;
  }

  let { label, hits, fontSize, distances = false, selected, controls }: Props = $props();

  const ROW = 3;
  let height = $state(0);
  const shown = $derived(controls ? hits : hitsInSight(hits, Math.floor(height / fontSize / ROW), selected));
  const write = $derived(
    scoreWriter(
      hits.map((hit) => hit.score),
      distances ? 4 : 3,
    ),
  );
  const earnings = ({ earned }: SearchHit) =>
    (distances ? earned.map(({ term }) => term).join(', ') : weighedTerms(earned, write)) ||
    `${message('corpus-search.no-word')}`;

  /** Reading a document takes room from the list, and may cover its line. */
  function reveal(line: HTMLElement) {
    if (height > 0) line.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet row(hit: SearchHit)}
  <span class="rank">{hit.rank}</span>
  <span class="named"><b>{documentName(hit.index)}</b> <Excerpt text={hit.label} /></span>
  <b>{write(hit.score)}</b>
  <span class={['earned', { none: hit.earned.length === 0 }]}><Excerpt text={earnings(hit)} /></span>
{/snippet}

<ol aria-label={`${label}`} class={{ scrolls: controls }} bind:clientHeight={height}>
  {#each shown as hit (hit.index)}
    {const on = $derived(hit.index === selected)}
    <li class={{ on }} style:height="{ROW}em" {@attach on && controls && reveal}>
      {#if controls}
        <button class="row" aria-pressed={on} onclick={() => controls.setOptions({ selected: on ? null : hit.index })}>
          {@render row(hit)}
        </button>
        <Pick index={hit.index} {controls} />
      {:else}
        <div class="row">{@render row(hit)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 1 1 0;
    min-height: 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .scrolls {
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  .on {
    background: var(--accent-wash);
  }
  .row {
    display: grid;
    flex: 1;
    grid-template-columns: 1.3em minmax(0, 1fr) auto;
    gap: 0 0.5em;
    min-width: 0;
    padding: 0 0.3em 0 0;
    border: 0;
    background: none;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
    outline-offset: -2px;
  }
  .rank {
    color: var(--muted);
    text-align: right;
    white-space: nowrap;
  }
  .earned {
    grid-column: 2 / -1;
    color: var(--accent);
  }
  .none {
    color: var(--muted);
  }
</style>
