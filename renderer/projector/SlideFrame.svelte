<script lang="ts" module>
  /** 32 px at 1080p. Nothing on a slide is smaller, and a sentence is 44 px. */
  export function emFor(width: number, height: number): number {
    return Math.min(width / 60, height / 33.75);
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Text } from '../../src/base/format/phrase.ts';
  import { textWidth } from '../../src/views/figures/lettering.ts';

  let {
    kicker,
    heading,
    width,
    height,
    children,
  }: { kicker?: Text; heading: Text; width: number; height: number; children: Snippet } = $props();

  // A long heading shrinks as far as a sentence's size, and then takes a second line.
  const size = $derived(Math.max(1.38, Math.min(2, (width / emFor(width, height) - 3.4) / textWidth(`${heading}`))));
</script>

<article class="slide" style:width="{width}px" style:height="{height}px" style:--em="{emFor(width, height)}px">
  <header>
    <p>{kicker}</p>
    <h1 style:font-size="{size}em"><bdi>{heading}</bdi></h1>
  </header>
  {@render children()}
</article>

<style>
  .slide {
    --plot-ground: var(--paper);
    --tape: 5.6em;
    /* So that a badge's number is as large as the text beside it, with no more room for its row. */
    --badge-growth: 1.17;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
    padding: 1.1em 1.6em 1.2em;
    overflow: hidden;
    background: var(--paper);
    color: var(--ink);
    color-scheme: light;
    font-size: var(--em);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  header p {
    min-height: 1.3em;
    color: var(--accent);
    font-weight: 600;
  }
  h1 {
    display: -webkit-box;
    min-height: calc(2.5 * var(--em));
    overflow: hidden;
    font-weight: 700;
    letter-spacing: -0.01em;
    line-height: 1.25;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
