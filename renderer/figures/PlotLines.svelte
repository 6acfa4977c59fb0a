<script lang="ts">
  import type { Drawing } from '../../src/views/figures/drawing.ts';
  import { identity } from '../../src/views/figures/identity.ts';
  import { pathOf } from '../../src/views/figures/screen.ts';

  let { drawing }: { drawing: Drawing } = $props();

  // Sixty twines at full strength would bury the floor.
  const strength = $derived(Math.max(0.3, Math.min(1, 12 / drawing.pins.length)));
</script>

{#each drawing.triangles as { key, face, square, upright, presence } (key)}
  <g class={['triangle', { upright }]} opacity={presence}>
    <path class="face" d={face} /><path class="square" d={square} />
  </g>
{/each}
{#each drawing.rigging as rigging, at (at)}
  {const { kind, colour, focus, twine, head, drop, foot } = $derived(rigging)}
  {const opacity = $derived(rigging.opacity * (focus || kind !== 'item' ? 1 : strength))}
  <g class={kind} style:--own={colour} stroke-opacity={opacity} fill-opacity={opacity}>
    {#if drop}<path class="foot" d={foot} /><path class="drop" d={drop} />{/if}
    {#if drawing.twine > 0 || head}<path
        class={['twine', { focus }]}
        d={twine}
        stroke-opacity={opacity * (head ? 1 : drawing.twine)}
      />{/if}
    {#if head}<path class="head" d={head} />{/if}
  </g>
{/each}
{#each drawing.cloud as { number, path }, at (at)}
  <g class="item" style:--own={identity(number).colour}><path class="cloud" d={path} /></g>
{/each}
{#each drawing.links as { key, kind, line, head, opacity } (key)}
  <g class={kind} stroke-opacity={opacity} fill-opacity={opacity}>
    <path class="link" d={line} />
    {#if head}<path class="head" d={head} />{/if}
  </g>
{/each}
<path class="dot" d="{pathOf([drawing.origin])}h0" />
{#each drawing.shared as { key, loop, width } (key)}
  <path class="loop" d={loop} stroke-width={width} />
{/each}
{#each drawing.stems as { stem, dot, opacity }, at (at)}
  <path class="stem" d={stem} stroke-opacity={opacity} />
  <path class="dot" d={dot} stroke-opacity={opacity} />
{/each}

<style>
  g {
    color: var(--ink);
  }
  .item,
  .ghost {
    color: light-dark(var(--own, #565e68), color-mix(in srgb, var(--own, #565e68), white 45%));
  }
  .twine {
    stroke: var(--twine);
    stroke-width: 0.12em;
  }
  .twine.focus {
    stroke-width: 0.17em;
  }
  .ghost .twine {
    stroke-width: 0.07em;
    stroke-dasharray: 0.3em 0.3em;
  }
  .query .twine {
    stroke: var(--muted);
    stroke-width: 0.09em;
  }
  .direction .twine {
    stroke: var(--ink);
    stroke-width: 0.16em;
  }
  .drop {
    stroke: currentColor;
    stroke-width: 0.07em;
    stroke-dasharray: 0.22em 0.18em;
    stroke-linecap: butt;
  }
  .cloud,
  .foot,
  .head {
    fill: currentColor;
  }
  .ghost .foot {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.06em;
  }
  .measure {
    color: var(--bad);
  }
  .step {
    color: var(--accent);
  }
  .side {
    color: var(--ink);
  }
  .side .link {
    stroke-width: 0.11em;
  }
  .triangle {
    color: var(--twine);
  }
  .upright {
    color: var(--accent);
  }
  .face {
    fill: currentColor;
    fill-opacity: 0.24;
  }
  .square {
    stroke: var(--ink);
    stroke-width: 0.06em;
  }
  /* Lighter than the query's star, which may lie behind it. */
  .loop {
    fill: var(--edge);
    stroke: var(--edge);
  }
  .link {
    stroke: currentColor;
    stroke-width: 0.19em;
  }
  .stem {
    stroke: var(--ink);
    stroke-width: 0.06em;
  }
  .dot {
    stroke: var(--ink);
    stroke-width: 0.4em;
  }
</style>
