<script lang="ts">
  import type { Drawing } from '../../src/views/figures/drawing.ts';

  let { drawing }: { drawing: Drawing } = $props();
</script>

<path class="floor" d={drawing.grid.floor} />
{#each drawing.grid.lines as { line, presence }, at (at)}
  <path class="grid" d={line} stroke-opacity={presence} />
{/each}
{#each drawing.spheres as { key, presence, outline, footprint, arcs, edges } (key)}
  <g class="shell">
    <path class="footprint" d={footprint} fill-opacity={0.6 * presence} />
    <path class="skin" d={outline} fill-opacity={0.13 * presence} stroke-opacity={0.4 * presence} />
    <path class="arcs" d={arcs} stroke-opacity={0.2 * presence} />
    <path class="edges" d={edges} stroke-opacity={0.55 * presence} />
  </g>
{/each}
{#each drawing.grid.lines as { axis, notch, presence }, at (at)}
  <path class="notch" d={notch} style:color="var(--axis-{axis})" stroke-opacity={presence} />
{/each}
{#each drawing.axes as { index, tape, line, head, opacity } (index)}
  <g style:color="var(--axis-{index})" shape-rendering="auto">
    <path class="tape" d={tape} stroke-opacity={0.2 * opacity} />
    <path class="axis" d={line} stroke-opacity={opacity} />
    <path class="head" d={head} fill-opacity={opacity} />
  </g>
{/each}

<style>
  .floor {
    fill: light-dark(#f5f1e8, #272c34);
    stroke: var(--line);
    stroke-width: 0.07em;
  }
  .grid {
    stroke: light-dark(#d9d2c2, #3f4651);
    stroke-width: max(1px, 0.05em);
  }
  .footprint {
    fill: light-dark(#dcebf2, #2b4350);
  }
  .skin {
    fill: light-dark(#5aa9d0, #6fb6d6);
    stroke: var(--accent);
    stroke-width: 0.05em;
  }
  .arcs {
    stroke: var(--accent);
    stroke-width: 0.05em;
  }
  .edges {
    stroke: var(--accent);
    stroke-width: 0.075em;
  }
  .notch {
    stroke: currentColor;
    stroke-width: 0.08em;
  }
  .tape {
    stroke: currentColor;
    stroke-width: 0.42em;
    stroke-linecap: butt;
  }
  .axis {
    stroke: currentColor;
    stroke-width: 0.09em;
  }
  .head {
    fill: currentColor;
  }
</style>
