<script lang="ts">
  import type { Text } from '../../src/base/format/phrase.ts';
  import type { Booklet, BookletBlock } from '../../src/views/paper/booklet.ts';
  import Badge from '../figures/Badge.svelte';
  import FloorMap from '../figures/FloorMap.svelte';
  import Marked from '../figures/Marked.svelte';
  import FigureView from '../figures/FigureView.svelte';
  import TableView from '../figures/TableView.svelte';

  let { booklet }: { booklet: Booklet } = $props();

  /** In pixels, within the margins of the narrower paper. */
  const width = 690;

  /** A long, shallow room needs less than it is offered. */
  const heightOf = ({ chart: { plan }, height }: BookletBlock & { kind: 'map' }) =>
    Math.min(height, Math.round(((width - 60) * plan.room.depth) / plan.room.width) + 115);

  /** Keeps a vector on one line. */
  const unbroken = (text: Text) => `${text}`.replace(/(?<=\([\d−.,; \u00a0]+[,;]) /g, '\u00a0');
</script>

{#if booklet.title}
  <h1>{booklet.title}</h1>
  <p class="lead">{booklet.lead}</p>
{/if}
{#each booklet.sections as { heading, minor, whole, blocks }, at (at)}
  <section class={{ minor, whole }}>
    {#if heading}<h2>{heading}</h2>{/if}
    {#each blocks as block, place (place)}
      <div class={['block', block.kind]}>
        {#if block.kind === 'text' || block.kind === 'note'}
          {unbroken(block.text)}
        {:else if block.kind === 'list' || block.kind === 'steps'}
          <svelte:element this={block.kind === 'list' ? 'ul' : 'ol'} class="lines">
            {#each block.lines as line, index (index)}<li>{line}</li>{/each}
          </svelte:element>
        {:else if block.kind === 'tables'}
          {#each block.tables as table, index (index)}<div><TableView {table} /></div>{/each}
        {:else if block.kind === 'map'}
          <FloorMap {...block.chart} size={{ width, height: heightOf(block) }} />
        {:else if block.kind === 'figure'}
          <FigureView figure={block.figure} size={{ width, height: block.height }} fontSize={11.5} />
        {:else if block.kind === 'passage'}
          <h3>
            {#if block.item}<Badge number={block.item} size="1.5em" />{/if}
            <span>{block.label}</span>
            <bdi><Marked pieces={block.title} /></bdi>
            <span class="counts">{block.counts}</span>
          </h3>
          <p class="words" dir="auto"><Marked pieces={block.text} /></p>
          {#if block.remarks}<p class="remarks">{unbroken(block.remarks)}</p>{/if}
        {/if}
      </div>
    {/each}
  </section>
{/each}

<style>
  h1 {
    font-size: 2em;
    line-height: 1.1;
  }
  .lead {
    margin-top: 0.3em;
    color: var(--muted);
  }
  h2 {
    margin-top: 1em;
    font-size: 1.3em;
    break-after: avoid;
  }
  .minor h2 {
    font-size: 1.12em;
  }
  .whole,
  .note,
  .map,
  .figure,
  .passage,
  li {
    break-inside: avoid;
  }
  .text:has(+ .figure) {
    break-inside: avoid;
    break-after: avoid;
  }
  .block {
    margin-top: 0.55em;
  }
  .text,
  .note,
  .words {
    white-space: pre-line;
  }
  .note {
    padding: 0.1em 0 0.1em 0.7em;
    border-left: 2pt solid var(--accent);
  }
  .lines {
    margin: 0;
    padding-left: 1.5em;
  }
  li + li {
    margin-top: 0.15em;
  }
  .tables:has(> * + *) {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    gap: 1.8em;
  }
  .passage {
    padding-top: 0.5em;
    border-top: 0.5pt solid var(--line);
  }
  h3 {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: 1em;
  }
  h3 span {
    white-space: nowrap;
  }
  .counts {
    margin-left: auto;
    font-size: 1.15em;
  }
  .words {
    margin-top: 0.2em;
    line-height: 1.5;
  }
  .remarks {
    margin-top: 0.2em;
    color: var(--muted);
    font-size: 0.88em;
  }
</style>
