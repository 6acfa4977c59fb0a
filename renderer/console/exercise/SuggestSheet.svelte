<script lang="ts">
  import { listed } from '../../../src/base/format/lists.ts';
  import { axisName } from '../../../src/base/text/axis.ts';
  import { lessonOf } from '../../../src/engine/lesson.ts';
  import { suggestAxes, type Suggestion } from '../../../src/features/authoring/suggest.ts';
  import { exerciseOf } from '../../../src/model/exercise/exercise.ts';
  import { itemMarkers, plotOf } from '../../../src/script/parts/plots.ts';
  import Marked from '../../figures/Marked.svelte';
  import Plot from '../../figures/Plot.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { send, view } from '../view.svelte.ts';
  import { newQuery } from './queries.ts';

  let { onclose }: { onclose: () => void } = $props();

  const { documents } = view.exercise;
  const suggestions = suggestAxes(documents, view.room);

  function thumbnail({ axes }: Suggestion) {
    const [stage] = lessonOf(exerciseOf({ title: '', documents, axes, queries: [] }), view.room).stages;
    return plotOf(stage, {
      markers: itemMarkers(stage).map((marker) => ({ ...marker, label: '', detail: undefined })),
    });
  }

  async function use({ axes, queries }: Suggestion) {
    if (await send({ type: 'set-exercise', changes: { axes, queries: queries.map(newQuery), suggestions: [] } }))
      onclose();
  }
</script>

<Sheet title="Words that make a good floor" {onclose} width="68rem">
  {#if suggestions.length === 0}
    <p class="remark warn">
      These texts share too few words to spread people out. Add more texts, or longer ones on related topics.
    </p>
  {:else}
    <ul class="plain choices">
      {#each suggestions as suggestion, at (at)}
        {const names = $derived(suggestion.axes.map(axisName))}
        <li class="card stack">
          <h3 class="line wrap">
            {#each names as text, axis (axis)}<span><Marked pieces={[{ text, axis }]} /></span>{/each}
          </h3>
          <div class="figure"><Plot plot={thumbnail(suggestion)} fontSize={11} /></div>
          <ul>
            {#each suggestion.reasons as reason (reason)}<li>{reason}</li>{/each}
          </ul>
          <button
            class={{ primary: at === 0 }}
            aria-label="Use these words: {listed(names)}"
            data-first={at === 0 || undefined}
            onclick={() => use(suggestion)}
          >
            Use these words
          </button>
        </li>
      {/each}
    </ul>
    <p class="muted small">The queries are replaced by ones that suit the words. Undo brings the old ones back.</p>
  {/if}
</Sheet>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.8rem;
    margin-bottom: 0.7rem;
  }
  h3 {
    font-size: 1.15rem;
  }
  .figure {
    height: 15rem;
  }
  li ul {
    margin: 0;
    padding-left: 1.1rem;
    list-style: disc;
  }
  button {
    margin-top: auto;
  }
</style>
