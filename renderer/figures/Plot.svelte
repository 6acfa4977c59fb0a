<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { message } from '../../src/base/format/phrase.ts';
  import { CROWD, type Plot } from '../../src/script/plot.ts';
  import { type Camera, RESTING } from '../../src/views/figures/camera.ts';
  import { describe, descriptionOf } from '../../src/views/figures/description.ts';
  import { drawingOf } from '../../src/views/figures/drawing.ts';
  import type { Places } from '../../src/views/figures/labels.ts';
  import { plotStateBetween, plotStateOf, withoutWords } from '../../src/views/figures/plot-state.ts';
  import type { Size } from '../../src/views/figures/screen.ts';
  import { seatFor } from '../../src/views/figures/seat.ts';
  import { isField } from '../forms/field.ts';
  import { Glide } from './glide.svelte.ts';
  import PlotFloor from './PlotFloor.svelte';
  import PlotLabels from './PlotLabels.svelte';
  import PlotLines from './PlotLines.svelte';
  import PlotPins from './PlotPins.svelte';
  import { followCamera } from './shot.svelte.ts';

  interface Props {
    plot: Plot;
    camera?: Camera;
    /** Makes the plot interactive. The new camera is expected back as `camera`. */
    oncamera?: (camera: Camera) => void;
    onselect?: (id: string) => void;
    /** In pixels. No lettering is smaller, and markers and lines are in proportion. */
    fontSize?: number;
    /** A still figure of this size. Without it, the plot fills its parent and moves. */
    size?: Size;
  }

  let { plot, camera = RESTING, oncamera, onselect, fontSize = 14, size }: Props = $props();

  const crowded = $derived(plot.markers.length > CROWD);
  // The eye cannot follow a crowd from key to key, and moving one would hold up the typing.
  const jumps = () => size !== undefined || (crowded && isField(document.activeElement));

  const orientation = $derived({ turn: plot.turn, flat: plot.axes.length < 3, seat: seatFor(plot) ?? undefined });
  const followed = followCamera(() => ({ camera, orientation, report: oncamera, still: jumps() }));
  const { steering, shot } = $derived(followed);
  const goal = $derived(plotStateOf(plot));
  const plotState = untrack(() => new Glide(goal, plotStateBetween, withoutWords));
  onDestroy(() => plotState.stop());
  $effect.pre(() => plotState.to(goal, jumps() ? 0 : 900));

  let width = $state(0);
  let height = $state(0);
  const box = $derived(size ?? { width, height });

  // Labels hold their places while anything moves, and are tidied once the scene has stood still for a moment.
  const scene = $derived({ moves: plotState.moves, shot });
  let settled = $state.raw(untrack(() => scene));
  $effect(() => {
    const latest = scene;
    const timer = steering.dragging ? undefined : setTimeout(() => (settled = latest), 120);
    return () => clearTimeout(timer);
  });

  const moving = $derived(!size && scene !== settled);

  let places: Places | undefined;
  const drawing = $derived.by(() => {
    if (box.width === 0 || box.height === 0) return undefined;
    const next = drawingOf(plotState.current, shot, box, fontSize, size ? undefined : places, moving);
    places = next.places;
    return next;
  });

  const description = $derived(descriptionOf(plot));
  let focused = $state<string>();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['plot', { fills: !size, steered: oncamera, dragging: steering.dragging }]}
  role="group"
  aria-label={String(oncamera ? message('plot.steered') : message('plot.name'))}
  tabindex={oncamera ? 0 : undefined}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach oncamera && steering.attach}
>
  <svg
    width={box.width}
    height={box.height}
    viewBox="0 0 {box.width} {box.height}"
    font-size={fontSize}
    role="img"
    aria-label={size ? describe({ kind: 'plot', plot }) : description.summary}
  >
    {#if drawing}
      <!-- Smoothing a crowd's lines takes a quarter of a frame with no GPU, and is not missed while they move. -->
      <g shape-rendering={moving && crowded ? 'optimizeSpeed' : undefined}>
        <PlotFloor {drawing} />
        <PlotLines {drawing} />
      </g>
      <PlotPins pins={drawing.pins} {fontSize} ringed={focused} {onselect} />
      <PlotLabels labels={drawing.labels} {fontSize} />
    {/if}
  </svg>
  {#if description.markers.length > 0 && !size}
    <ul class="unseen">
      {#each description.markers as { id, text }, index (index)}
        <li>
          {#if onselect}
            <button onclick={() => onselect(id)} onfocus={() => (focused = id)} onblur={() => (focused = undefined)}>
              {text}
            </button>
          {:else}{text}{/if}
        </li>
      {/each}
      {#each description.links as text, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
</div>

<style>
  .plot {
    /* The colour behind the plot, which clears the lines from round each word. */
    --halo: var(--plot-ground, var(--surface));
    position: relative;
    width: fit-content;
    user-select: none;
  }
  .fills {
    width: 100%;
    height: 100%;
    contain: strict;
  }
  /* A layer of its own, so that a frame redraws nothing round it. */
  .fills svg {
    will-change: transform;
  }
  .steered {
    border-radius: var(--radius);
    outline-offset: -2px;
    cursor: grab;
    touch-action: none;
  }
  .dragging {
    cursor: grabbing;
  }
  svg {
    display: block;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    direction: ltr;
    font-variant-numeric: normal;
    forced-color-adjust: none;
    text-rendering: geometricPrecision;
  }
  ul {
    top: 0;
    margin: 0;
  }
</style>
