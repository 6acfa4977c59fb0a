<script lang="ts">
  import { movesNobody } from '../../../src/engine/positions.ts';
  import type { Item } from '../../../src/engine/space.ts';
  import type { Figure } from '../../../src/script/slide.ts';
  import { markerId } from '../../../src/script/parts/plots.ts';
  import type { Camera } from '../../../src/views/figures/camera.ts';
  import { truthful } from '../../../src/views/figures/seat.ts';
  import FigureView from '../../figures/FigureView.svelte';
  import ViewSwitch from '../../figures/ViewSwitch.svelte';
  import { local, send, view } from '../view.svelte.ts';
  import StagePicker from './StagePicker.svelte';

  let { figure, onselect }: { figure: Figure; onselect?: (item: Item) => void } = $props();

  const oncamera = (camera: Camera) => void send({ type: 'camera', camera });
  const remark = $derived(
    movesNobody(local.stage)
      ? 'This round would move nobody: only the scale changes.'
      : !local.stage.plotted && 'No floor could show this round truly, so it is taught on the screen.',
  );

  function select(id: string) {
    const item = local.stage.space.items.find((item) => markerId(item) === id);
    if (item) onselect?.(item);
  }
</script>

<section class="card" aria-label="Plot">
  <div class="line wrap">
    <StagePicker />
    {#if truthful(figure).kind === 'plot'}<span class="end"><ViewSwitch camera={view.camera} {oncamera} /></span>{/if}
  </div>
  <div class="figure">
    <FigureView {figure} camera={view.camera} {oncamera} onselect={onselect && select} fontSize={13} />
  </div>
  {#if remark}<p class="muted small">{remark}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 0.7rem;
  }
  .figure {
    --sentence: 1rem;
    display: flex;
    flex-direction: column;
    gap: 1rem;
    justify-content: safe center;
    min-height: 0;
    overflow: auto;
  }
  span {
    flex: none;
  }
</style>
