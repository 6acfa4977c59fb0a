<script lang="ts">
  import { dequal } from 'dequal/lite';
  import type { Timer } from '../../src/app/session/timer.ts';
  import { CROWD } from '../../src/script/plot.ts';
  import type { Slide } from '../../src/script/slide.ts';
  import type { Camera } from '../../src/views/figures/camera.ts';
  import BlockView from '../blocks/BlockView.svelte';
  import FigureView from '../figures/FigureView.svelte';
  import { fit } from './fit.ts';
  import SlideFrame, { emFor } from './SlideFrame.svelte';

  interface Props {
    slide: Slide;
    width: number;
    height: number;
    camera?: Camera;
    oncamera?: (camera: Camera) => void;
    timer?: Timer | null;
    /** A picture of the slide, which does not move. */
    still?: boolean;
  }

  let { slide, width, height, camera, oncamera, timer = null, still = false }: Props = $props();

  const em = $derived(emFor(width, height));
  const { figure, blocks } = $derived(slide);
  // One width for the panel on every slide, so that the plot stays put from step to step.
  const PANEL = 24.5;
  const isWhole = $derived(blocks.length === 0);
  const size = $derived(
    still ? { width: width - (isWhole ? 3.2 : PANEL + 4.6) * em, height: height - 6.6 * em } : undefined,
  );

  // A crowd's badges would otherwise push each other far from their points.
  const lettering = $derived(figure?.kind === 'plot' && figure.plot.markers.length > CROWD ? 0.75 * em : em);

  let [panel, half]: (HTMLElement | undefined)[] = $state([]);
  let fittedFor: unknown;
  $effect(() => {
    void slide;
    // Fitting lays the slide out several times, which a change to the heading or the plot alone can be spared.
    const fitting = [blocks, figure?.kind === 'plot' || figure, width, height, (panel ?? half)?.clientHeight];
    if (dequal(fitting, fittedFor)) return;
    fittedFor = fitting;
    if (panel) fit(panel, figure ? 1.3 : 1.4);
    if (half && figure?.kind === 'blocks') fit(half, figure.blocks.every(({ kind }) => kind === 'matrix') ? 1.8 : 1.4);
  });
</script>

<SlideFrame kicker={slide.kicker} heading={slide.heading} {width} {height}>
  <div class={['body', { alone: !figure || isWhole }]} style:--panel="{PANEL}em">
    {#if figure}
      <div class={['figure', { fitted: figure.kind === 'blocks' }]} bind:this={half}>
        <FigureView {figure} {camera} {oncamera} {timer} {size} fontSize={lettering} />
      </div>
    {/if}
    {#if !isWhole || !figure}
      <div class="panel fitted" bind:this={panel}>
        {#each blocks as block, at (block.kind === 'rankings' ? block.kind : at)}<BlockView {block} {timer} />{/each}
      </div>
    {/if}
  </div>
</SlideFrame>

<style>
  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--panel);
    gap: 1.4em;
  }
  .figure {
    min-height: 0;
  }
  .fitted {
    --sentence: calc(1.38 * min(var(--scale, 1), var(--most, 1.08)) * var(--em));
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.8em;
    min-height: 0;
    font-size: calc(var(--scale, 1) * var(--em));
  }
  .fitted > :global(*) {
    flex: none;
  }
  .figure.fitted {
    --most: 1.1;
    --timer: 5.5em;
    --align: center;
  }
  .alone {
    --most: 1.3;
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 1.6em;
  }
</style>
