<script lang="ts">
  import { range, ticks } from 'd3';
  import { message } from '../../src/base/format/phrase.ts';
  import { quoted, shortened } from '../../src/base/format/strings.ts';

  let { words, size }: { words: string[]; size: number } = $props();

  const marks = $derived(size <= 12 ? range(size + 1) : ticks(0, size, 8));
  const place = (count: number) => (100 * count) / size;
  const [x = '', y = '', height] = $derived(words);
</script>

<svg viewBox="-20 -5 125 126" role="img" aria-label={`${message('sheet.grid-label', { x, y })}`}>
  <path d={marks.map((mark) => `M${place(mark)},0V100M0,${100 - place(mark)}H100`).join('')} />
  <path class="axes" d="M0,0V100H100" />
  {#each marks as mark (mark)}
    <text x={place(mark)} y="108">{mark}</text>
    {#if mark > 0}<text x="-6" y={102 - place(mark)}>{mark}</text>{/if}
  {/each}
  <text class="name" x="50" y="118" fill="var(--axis-0)">{shortened(x, 26)}</text>
  <text class="name" transform="translate(-14,50) rotate(-90)" fill="var(--axis-1)">{shortened(y, 26)}</text>
</svg>
{#if height}<p>{message('sheet.height', { word: quoted(height) })}</p>{/if}

<style>
  svg {
    display: block;
    width: min(100%, 17.5em, 74mm);
    font-size: inherit;
    text-anchor: middle;
  }
  path {
    fill: none;
    stroke: var(--line);
    stroke-width: 0.4;
  }
  .axes {
    stroke: var(--ink);
    stroke-width: 0.7;
  }
  text {
    font-size: 6px;
  }
  .name {
    font-size: 7px;
    font-weight: 700;
  }
  p {
    font-size: 0.9em;
  }
</style>
