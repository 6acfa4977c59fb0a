<script lang="ts">
  import { thousands } from '../../../src/base/format/numbers.ts';
  import { message } from '../../../src/base/format/phrase.ts';
  import type { ZipfPoint } from '../../../src/features/corpus/statistics.ts';
  import { zipfDrawing } from '../../../src/features/corpus/zipf.ts';
  import { dotsPath } from '../../../src/views/figures/dots.ts';
  import { writer } from '../language.ts';

  let { points, fontSize }: { points: ZipfPoint[]; fontSize: number } = $props();

  const write = writer();
  let width = $state(0);
  let height = $state(0);
  const { frame, across, up, dots, labels, law } = $derived(zipfDrawing(points, { width, height }, fontSize));
  const commonest = $derived(points.slice(0, 5).map(({ word, frequency }) => `${word} ${thousands(frequency)}`));
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <svg
      data-figure="Zipf plot"
      {width}
      {height}
      viewBox="0 0 {width} {height}"
      font-size={fontSize}
      role="img"
      aria-label={write(message('zipf.summary', { words: commonest.join(', ') }))}
    >
      {#each across as { at, label } (at)}
        <path class="grid" d="M{at},{frame.top}V{frame.bottom}" />
        <text x={at} y={frame.bottom + 1.2 * fontSize} text-anchor="middle">{write(label)}</text>
      {/each}
      {#each up as { at, label } (at)}
        <path class="grid" d="M{frame.left},{at}H{frame.right}" />
        <text x={frame.left - 0.4 * fontSize} y={at + 0.34 * fontSize} text-anchor="end">{write(label)}</text>
      {/each}
      <text class="title" y={fontSize}>{write(message('zipf.times'))}</text>
      <text class="title" x={(frame.left + frame.right) / 2} y={height - 0.4 * fontSize} text-anchor="middle">
        {write(message('zipf.rank'))}
      </text>
      <path class="law" d={law} />
      <path class="law" d="M{frame.right - 2 * fontSize},{0.66 * fontSize}H{frame.right}" />
      <text x={frame.right - 2.4 * fontSize} y={fontSize} text-anchor="end">{write(message('zipf.law'))}</text>
      <path class="dots" d={dotsPath(dots, fontSize * 0.19)} />
      {#each labels as { text, box }, at (at)}<text class="word" x={box.left} y={box.bottom}>{text}</text>{/each}
    </svg>
  {/if}
</div>

<style>
  div {
    contain: strict;
  }
  svg {
    display: block;
    fill: var(--muted);
    direction: ltr;
    font-variant-numeric: normal;
    forced-color-adjust: none;
  }
  .grid {
    stroke: var(--line);
  }
  .law {
    stroke: var(--twine);
    stroke-width: 0.12em;
    stroke-dasharray: 0.4em 0.3em;
  }
  .dots {
    fill: var(--accent);
  }
  .title,
  .word {
    fill: var(--ink);
    font-weight: 600;
  }
  .word {
    stroke: var(--halo);
    stroke-width: 0.25em;
    paint-order: stroke;
  }
</style>
