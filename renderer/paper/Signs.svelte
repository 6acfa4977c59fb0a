<script lang="ts">
  import type { Text } from '../../src/base/format/phrase.ts';
  import { textWidth } from '../../src/views/figures/lettering.ts';
  import { chunks } from '../../src/views/paper/booklet.ts';
  import { type Sign, type Signs, SIGNS_A_PAGE } from '../../src/views/paper/signs.ts';
  import Badge from '../figures/Badge.svelte';

  let { signs }: { signs: Signs } = $props();

  /** In millimetres: the largest letters at which the text fits the box, breaking between words where it has them. */
  function fitted(words: Text, width: number, height: number): string {
    const text = `${words}`;
    const whole = textWidth(text);
    const word = Math.min(12, Math.max(...text.split(/\s+/).map(textWidth)));
    const oneLine = Math.min(height / 1.15, width / whole);
    return `${Math.max(oneLine, Math.min(width / word, height / 2.3, Math.sqrt((width * height) / (2.1 * whole))))}mm`;
  }
</script>

{#snippet sign({ kicker, text, detail, axis, item }: Sign, width: number, height: number)}
  <article style:color={axis === undefined ? undefined : `var(--axis-${axis})`}>
    {#if item}<Badge number={item} size="48mm" />{/if}
    {#if kicker}<p class="kicker">{kicker}</p>{/if}
    <p class="text" dir="auto" style:font-size={fitted(text, width, item ? 32 : height)}>{text}</p>
    {#if detail}<p class="detail" dir="auto" style:font-size={fitted(detail, width, 20)}>{detail}</p>{/if}
  </article>
{/snippet}

{#each chunks(signs.small, SIGNS_A_PAGE.small) as page, at (at)}
  <div class="page tiled small">
    {#each page as each, place (place)}{@render sign(each, 78, 62)}{/each}
  </div>
{/each}
{#each chunks(signs.large, SIGNS_A_PAGE.large) as page, at (at)}
  <div class="page tiled">
    {#each page as each, place (place)}{@render sign(each, 170, 76)}{/each}
  </div>
{/each}

<style>
  article {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 100%;
    min-height: calc(var(--height) / 2);
    text-align: center;
    font-variant-numeric: normal;
    line-height: 1.15;
    break-inside: avoid;
  }
  .page:not(.small) article:first-child,
  .small article:nth-child(-n + 4) {
    border-bottom: var(--cut);
  }
  .small article {
    width: 50%;
    min-height: calc(var(--height) / 3);
  }
  .small article:nth-child(odd) {
    border-right: var(--cut);
  }
  .kicker {
    font-size: 20pt;
  }
  .text {
    font-weight: 700;
  }
  /* A 6 on the floor is read from every side. */
  .small .text {
    border-bottom: 1.5mm solid;
    line-height: 0.98;
  }
  .detail {
    zoom: 0.8;
  }
</style>
