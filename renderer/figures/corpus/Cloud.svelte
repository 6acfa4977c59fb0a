<script lang="ts">
  import { onDestroy } from 'svelte';
  import { rgb } from 'd3';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { message } from '../../../src/base/format/phrase.ts';
  import {
    aimedAt,
    cloudDrawing,
    cloudProjection,
    cloudState,
    dotStyle,
    layersOf,
    pointAt,
  } from '../../../src/features/corpus/cloud.ts';
  import type { Cloud, ResultOf } from '../../../src/features/corpus/results.ts';
  import type { Camera } from '../../../src/views/figures/camera.ts';
  import { dotsPath, dotStamp } from '../../../src/views/figures/dots.ts';
  import type { Places } from '../../../src/views/figures/labels.ts';
  import { arrowhead, heading, pathOf, span } from '../../../src/views/figures/screen.ts';
  import PlotLabels from '../PlotLabels.svelte';
  import { followCamera } from '../shot.svelte.ts';

  interface Props {
    cloud: Cloud;
    result: ResultOf<'cloud'>;
    /** The document being read. */
    ringed?: number;
    fontSize: number;
    camera: Camera;
    oncamera: (camera: Camera) => void;
    onpoint?: (index: number | null) => void;
    onselect?: (index: number | null) => void;
    /** Draws the dots in the SVG too, which is too slow for anything but export. */
    vector?: boolean;
  }

  let { cloud, result, ringed, fontSize, camera, oncamera, onpoint, onselect, vector = false }: Props = $props();

  const followed = followCamera(() => ({ camera, orientation: { turn: 0, flat: false }, report: oncamera }));
  const { steering } = followed;

  let width = $state(0);
  let height = $state(0);
  const layers = $derived(layersOf(cloud));
  const { radius, opacity } = $derived(dotStyle(cloud, fontSize));
  const whole = $derived(cloudState(cloud));
  const selected = $derived(result.selected);
  const plotState = $derived(aimedAt(whole, cloud, selected));
  /** An estimate says so on a line of its own in the figure, so that an export does too. */
  const size = $derived({ width, height: height - (cloud.converged ? 0 : 1.6 * fontSize) });
  const projection = $derived(cloudProjection(plotState, followed.shot, size, fontSize));
  const pixelOf = (index: number) => projection.project(pointAt(cloud, index));

  let places: Places = new Map();
  const drawing = $derived.by(() => {
    const next = cloudDrawing(cloud, plotState, projection, result, { ...size, fontSize }, places, steering.dragging);
    places = next.places;
    return next;
  });

  const density = $derived(devicePixelRatio.current ?? 1);
  const bitmap = $derived(new ImageData(Math.ceil(width * density), Math.ceil(height * density)));
  function paint(canvas: HTMLCanvasElement) {
    // Each is read once, since reading state costs more than drawing a dot.
    const [{ project }, shown, scale] = [projection, cloud, density];
    const stamp = dotStamp(bitmap, radius * scale, opacity);
    bitmap.data.fill(0);
    for (const { colour, documents } of layers) {
      const { r, g, b } = rgb(colour);
      for (const index of documents) {
        const pixel = project(pointAt(shown, index));
        stamp(pixel[0] * scale, pixel[1] * scale, r, g, b);
      }
    }
    canvas.getContext('2d')!.putImageData(bitmap, 0, 0);
  }

  function documentAt({ offsetX, offsetY }: MouseEvent): number | null {
    const [{ project }, shown] = [projection, cloud];
    let [nearest, least]: [number | null, number] = [null, fontSize];
    for (const index of [...drawing.marks.map((mark) => mark.index), ...layers.flatMap((layer) => layer.documents)]) {
      const apart = span(project(pointAt(shown, index)), [offsetX, offsetY]);
      if (apart < least) [nearest, least] = [index, apart];
    }
    return nearest;
  }

  let pointed: number | null = null;
  let dragged = false;
  function point(index: number | null) {
    if (index !== pointed) onpoint?.((pointed = index));
  }
  onDestroy(() => point(null));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (The Document field selects by keyboard.) -->
<div
  class={['cloud', { dragging: steering.dragging }]}
  role="group"
  aria-label={String(message('cloud.steered'))}
  tabindex="0"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach steering.attach}
  onpointerdown={() => (dragged = false)}
  onpointermove={(event) => (steering.dragging ? (dragged = true) : onpoint && point(documentAt(event)))}
  onpointerleave={() => point(null)}
  onclick={(event) => dragged || onselect?.(documentAt(event))}
>
  {#if width > 0 && height > 0}
    <canvas width={bitmap.width} height={bitmap.height} aria-hidden="true" {@attach paint}></canvas>
    <svg
      data-figure="Cloud"
      {width}
      {height}
      viewBox="0 0 {width} {height}"
      font-size={fontSize}
      role="img"
      aria-label={String(message('cloud.summary', { count: cloud.points.length / 3 }))}
    >
      {#each vector ? layers : [] as { colour, documents }, at (at)}
        <path d={dotsPath(documents.map(pixelOf), radius)} fill={colour} fill-opacity={opacity} />
      {/each}
      {#each drawing.labels as { key, box } (key)}
        <rect x={box.left - 2} y={box.top} width={box.right - box.left + 4} height={box.bottom - box.top} rx="4" />
      {/each}
      <path class="floor" d="{pathOf(drawing.floor)}Z" />
      <path class="stalks" d={drawing.stalks.map(pathOf).join('')} />
      {#each drawing.axes as axis, at (at)}
        <path
          class="axis"
          d={pathOf(axis) + arrowhead(axis[1], heading(...axis), fontSize * 0.5)}
          style:color="var(--axis-{at})"
        />
      {/each}
      {#each drawing.marks as { index, at } (index)}<path class="link" d={pathOf([drawing.marks[0]!.at, at])} />{/each}
      {#each drawing.marks.toReversed() as { index, at } (index)}
        <circle
          class={{ mark: true, selected: index === selected }}
          cx={at[0]}
          cy={at[1]}
          r={fontSize * (index === selected ? 0.42 : 0.28)}
        />
      {/each}
      {#if ringed !== undefined}
        {const [x, y] = $derived(pixelOf(ringed))}
        <circle class="ring" cx={x} cy={y} r={fontSize * 0.62} />
      {/if}
      {#if !cloud.converged}
        <text class="estimate" x={fontSize * 0.3} y={height - fontSize * 0.4}>{message('cloud.estimate')}</text>
      {/if}
      <PlotLabels labels={drawing.labels} {fontSize} />
    </svg>
  {/if}
</div>

<style>
  .cloud {
    position: relative;
    contain: strict;
    border-radius: var(--radius);
    outline-offset: -2px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  .dragging {
    cursor: grabbing;
  }
  canvas,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  svg {
    fill: none;
    stroke-linejoin: round;
    direction: ltr;
    font-variant-numeric: normal;
    forced-color-adjust: none;
  }
  /* Labels must be read over the thickest of the dots. */
  rect {
    fill: var(--halo);
    fill-opacity: 0.7;
  }
  .estimate {
    fill: var(--warn);
    font-weight: 700;
  }
  .floor {
    stroke: var(--line);
  }
  .stalks {
    stroke: var(--edge);
    stroke-dasharray: 0.15em 0.2em;
  }
  .axis {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.09em;
  }
  .link,
  .ring {
    stroke: var(--ink);
    stroke-width: 0.07em;
  }
  .mark {
    fill: var(--halo);
    stroke: var(--ink);
    stroke-width: 0.12em;
  }
  .selected {
    fill: var(--ink);
    stroke: var(--halo);
  }
</style>
