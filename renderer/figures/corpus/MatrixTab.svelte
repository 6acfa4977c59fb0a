<script lang="ts">
  import { message } from '../../../src/base/format/phrase.ts';
  import { heatMapLayout } from '../../../src/features/corpus/heat-map.ts';
  import { type ResultOf, STRETCH } from '../../../src/features/corpus/results.ts';
  import type { Shape } from '../../../src/features/corpus/shape.ts';
  import type { CorpusControls } from './controls.ts';
  import HeatMap from './HeatMap.svelte';

  interface Props {
    result: ResultOf<'matrix'>;
    shape: Shape;
    fontSize: number;
    selected?: number;
    controls?: CorpusControls;
  }

  let { result, shape, fontSize, selected, controls }: Props = $props();

  /** Browsers lay out nothing much longer than this many pixels. */
  const LONGEST = 8_000_000;
  let width = $state(0);
  let height = $state(0);
  const size = $derived({ width, height });
  const layout = $derived(
    heatMapLayout(size, fontSize, Math.min(shape.documents, STRETCH.rows), Math.min(shape.terms, STRETCH.columns)),
  );

  /** How many steps a scroll bar has, and how long each is. The projector may need them when the console does not. */
  const travel = (total: number, fits: number, cell: number) => ({
    steps: total > fits || controls?.projecting ? Math.max(0, total - 1) : 0,
    step: Math.min(cell, LONGEST / total),
  });
  const down = $derived(travel(shape.documents, layout.rows, 1.5 * fontSize));
  const across = $derived(travel(shape.terms, layout.columns, layout.cellWidth));
  const placeOf = ({ scrollTop, scrollLeft }: HTMLElement) => ({
    row: Math.round(scrollTop / down.step),
    column: Math.round(scrollLeft / across.step),
  });

  // An echo that is behind the scrolling must not pull it back.
  let unanswered = 0;

  async function onscroll({ currentTarget }: { currentTarget: HTMLElement }) {
    unanswered++;
    await controls?.setOptions(placeOf(currentTarget));
    unanswered--;
  }

  const row = $derived(controls?.options.row ?? 0);
  const column = $derived(controls?.options.column ?? 0);

  /** The scroll bars follow a jump made elsewhere. */
  function follow(scroller: HTMLElement) {
    const wanted = { row: Math.min(row, down.steps), column: Math.min(column, across.steps) };
    const now = placeOf(scroller);
    if (!controls || height === 0 || unanswered > 0) return;
    if (now.row !== wanted.row) scroller.scrollTop = wanted.row * down.step;
    if (now.column !== wanted.column) scroller.scrollLeft = wanted.column * across.step;
  }

  /** While the projector is on, the arrow keys belong to the clicker. */
  const STEPS: Record<string, [right: number, down: number]> = { a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] };
  function onkeydown({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = STEPS[key.toLowerCase()];
    if (step && !ctrlKey && !metaKey) currentTarget.scrollBy(5 * step[0] * across.step, 5 * step[1] * down.step);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (It scrolls, so the keyboard must reach it.) -->
<div
  class={['matrix', { scrolls: controls }]}
  role="group"
  aria-label={controls ? 'Matrix. Scroll it with W, A, S and D.' : String(message('corpus-matrix.name'))}
  tabindex={controls ? 0 : undefined}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onscroll}
  {onkeydown}
  {@attach follow}
>
  <div
    style:width={controls && `${width + across.steps * across.step}px`}
    style:height={controls && `${height + down.steps * down.step}px`}
  >
    <div class="window">
      {#if shape.terms === 0}
        <p class="nothing">{message('corpus-matrix.empty')}</p>
      {:else if width > 0}
        <HeatMap
          {result}
          {shape}
          {size}
          {fontSize}
          {layout}
          {selected}
          onselect={controls && ((held) => controls.setOptions({ selected: held === selected ? null : held, held }))}
        />
      {/if}
    </div>
  </div>
</div>

<style>
  .matrix {
    flex: 1;
    contain: strict;
    outline-offset: -2px;
  }
  .scrolls {
    overflow: scroll;
    scrollbar-color: var(--edge) transparent;
  }
  .window {
    position: sticky;
    top: 0;
    left: 0;
    width: fit-content;
  }
</style>
