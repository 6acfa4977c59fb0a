<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { isOrbited, RESTING, viewpointBetween, viewpointOf, type Camera } from '../../src/figures/camera.ts';
  import { descriptionOf } from '../../src/figures/description.ts';
  import { drawingOf } from '../../src/figures/drawing.ts';
  import type { Places } from '../../src/figures/labels.ts';
  import type { Plot } from '../../src/figures/plot.ts';
  import type { Size } from '../../src/figures/screen.ts';
  import { stageBetween, stageOf } from '../../src/figures/stage.ts';
  import { Glide } from './glide.svelte.ts';
  import PlotFloor from './PlotFloor.svelte';
  import PlotLabels from './PlotLabels.svelte';
  import PlotLines from './PlotLines.svelte';
  import PlotPin from './PlotPin.svelte';
  import { Steering } from './steering.svelte.ts';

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

  const setting = $derived({ turn: plot.turn, flat: plot.axes.length < 3 });
  const steering = new Steering(() => ({ camera, setting, report: oncamera }));
  const goal = $derived(stageOf(plot));
  const aim = $derived(viewpointOf(steering.camera, setting));
  const room = $derived(isOrbited(steering.camera) ? 1 : 0);

  const [stage, viewpoint, leeway] = untrack(
    () =>
      [
        new Glide(goal, stageBetween),
        new Glide(aim, viewpointBetween),
        new Glide<number>(room, (from, to, share) => from + (to - from) * share),
      ] as const,
  );
  onDestroy(() => [stage, viewpoint, leeway].forEach((glide) => glide.stop()));

  let last = { view: '', room: 0 };
  $effect.pre(() => stage.to(goal, size ? 0 : 900));
  $effect.pre(() => leeway.to(room, size ? 0 : 700));
  $effect.pre(() => {
    const view = JSON.stringify([camera.view, setting]);
    const far = view !== last.view || room < last.room;
    viewpoint.to(aim, size || steering.dragging ? 0 : far ? 700 : 180);
    last = { view, room };
  });

  let width = $state(0);
  let height = $state(0);
  const box = $derived(size ?? { width, height });

  // Labels hold their places while anything moves, and are tidied once the scene has stood still for a moment.
  const scene = $derived({ stage: stage.current, shot: { ...viewpoint.current, leeway: leeway.current } });
  let settled = $state.raw(untrack(() => scene));
  $effect(() => {
    const latest = scene;
    const timer = steering.dragging ? undefined : setTimeout(() => (settled = latest), 120);
    return () => clearTimeout(timer);
  });

  let places: Places | undefined;
  const drawing = $derived.by(() => {
    if (box.width === 0 || box.height === 0) return undefined;
    const moving = !size && scene !== settled;
    const next = drawingOf(scene.stage, scene.shot, box, fontSize, size ? undefined : places, moving);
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
  aria-label={oncamera ? 'Plot. Turn it with W, A, S and D, zoom with plus and minus, and reset with 0.' : 'Plot'}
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
    aria-label={description.summary}
  >
    {#if drawing}
      <PlotFloor {drawing} />
      <PlotLines {drawing} />

      {#each drawing.pins as pin (pin.key)}
        <PlotPin {pin} {fontSize} ringed={pin.id === focused} {onselect} />
      {/each}
      <PlotLabels labels={drawing.labels} {fontSize} />
    {/if}
  </svg>
  {#if description.markers.length > 0}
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
  @media print {
    ul {
      display: none;
    }
  }
</style>
