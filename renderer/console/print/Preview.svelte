<script lang="ts">
  import { sum } from 'd3';
  import type { ConsoleView } from '../../../src/app/audiences.ts';
  import { ABOUT } from '../../../src/views/paper/parts.ts';
  import { send } from '../view.svelte.ts';
  import PdfPages from './PdfPages.svelte';

  let { part, batches, whole }: NonNullable<ConsoleView['preview']> = $props();

  const pagesBefore = (batch: number) => sum(batches.slice(0, batch), ({ pages }) => pages);
  const labelOf = (batch: number) => (page: number) =>
    `${ABOUT[part].name}, page ${pagesBefore(batch) + page}${whole ? ` of ${pagesBefore(batches.length)}` : ''}`;

  function picture(image: HTMLImageElement) {
    image.src = URL.createObjectURL(new Blob([new Uint8Array(batches[0]!.bytes)], { type: 'image/png' }));
    return () => URL.revokeObjectURL(image.src);
  }

  const asksForMore = (made: number) => (end: HTMLElement) => {
    const watcher = new IntersectionObserver(
      (entries) => entries.at(-1)!.isIntersecting && send({ type: 'preview-more', batches: made + 1 }),
      { root: end.parentElement, rootMargin: '60%' },
    );
    watcher.observe(end);
    return () => watcher.disconnect();
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="pages scroll" role="group" aria-label="Pages" tabindex="0">
  {#if part === 'plot'}
    <img class="sheet" alt="The plot" {@attach picture} />
  {:else}
    {#each batches as { bytes }, at (at)}<PdfPages {bytes} labelOf={labelOf(at)} />{/each}
    {#if !whole}<p class="muted" {@attach asksForMore(batches.length)}>Laying out the next pages…</p>{/if}
  {/if}
</div>

<style>
  .pages {
    padding: 1.2rem;
    background: var(--sunken);
    outline-offset: -2px;
  }
  .pages :global(.sheet) {
    display: block;
    width: min(100%, 46rem);
    margin: 0 auto 1.2rem;
    background: #fff;
    box-shadow: 0 1px 5px #0003;
  }
  .pages :global(canvas) {
    display: block;
    width: 100%;
  }
  p {
    padding: 2rem;
    overflow-anchor: none;
    text-align: center;
  }
</style>
