<script lang="ts">
  import { formsOf } from '../../../src/engine/lesson.ts';
  import { overviewFigure } from '../../../src/script/live/result.ts';
  import { labelledFigure } from '../../../src/views/paper/stages.ts';
  import FloorMap from '../../figures/FloorMap.svelte';
  import { aFrameBehind } from '../behind.svelte.ts';
  import AdviceList from '../controls/AdviceList.svelte';
  import PasteSheet from '../controls/PasteSheet.svelte';
  import PlotCard from '../controls/PlotCard.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import { local, send } from '../view.svelte.ts';
  import AxesEditor from './AxesEditor.svelte';
  import DocumentsEditor from './DocumentsEditor.svelte';
  import ExerciseFrame from './ExerciseFrame.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import QueriesEditor from './QueriesEditor.svelte';
  import { followReview } from './review.svelte.ts';

  let part: 'documents' | 'queries' | 'lesson' = $state('documents');
  let figure: 'plot' | 'plan' = $state('plot');
  let pasting = $state(false);

  const latest = $derived({ lesson: local.lesson, stage: local.stage });
  const drawn = aFrameBehind(() => latest);
  const { lesson, stage } = $derived(drawn.current);
  const walked = $derived(formsOf(lesson, stage).filter((form) => form.walked));
  const review = followReview();
</script>

<ExerciseFrame columns="minmax(30rem, 5fr) 6fr">
  {#snippet actions()}
    <button onclick={() => send({ type: 'choose-files', purpose: 'texts' })}>Open…</button>
    <button class="primary" onclick={() => (pasting = true)}>Paste texts</button>
  {/snippet}

  <div class="scroll stack">
    <AxesEditor />
    <Segmented
      label="Part to edit"
      options={[
        ['documents', 'Documents'],
        ['queries', 'Query list'],
        ['lesson', 'Lesson'],
      ]}
      value={part}
      onchange={(chosen) => (part = chosen)}
    />
    {#if part === 'documents'}<DocumentsEditor />
    {:else if part === 'queries'}<QueriesEditor />
    {:else}<LessonEditor review={review.current} />{/if}
  </div>
  <div class="outcome">
    {#if figure === 'plot' || walked.length === 0}
      <PlotCard figure={stage.plotted ? labelledFigure(stage) : overviewFigure(stage)} />
    {:else}
      <div class="card">
        <FloorMap plan={stage.plan} items={stage.space.items} forms={walked.map((each) => each.form)} />
      </div>
    {/if}
    <div class="card below">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
      <section class="scroll small" tabindex="0" aria-label="Will it teach?">
        {#if review.current}<AdviceList
            flaws={review.current.flaws}
            stages={walked}
            allWell={walked.length > 0 ? 'This will teach, and it fits the room.' : 'This will teach.'}
          />{:else}<p class="muted">Checking…</p>{/if}
      </section>
      {#if walked.length > 0}<Segmented
          label="Figure"
          options={[
            ['plot', 'Plot'],
            ['plan', 'Floor plan'],
          ]}
          value={figure}
          onchange={(chosen) => (figure = chosen)}
        />{/if}
    </div>
  </div>
</ExerciseFrame>

{#if pasting}<PasteSheet purpose="texts" onclose={() => (pasting = false)} />{/if}

<style>
  .stack {
    --gap: 0.6rem;
    padding-right: 0.2rem;
  }
  .outcome {
    display: grid;
    grid-template: minmax(0, 1fr) 9rem / minmax(0, 1fr);
    gap: 0.6rem;
  }
  section {
    max-height: 100%;
  }
  .below {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.9rem;
    padding: 0.6rem 0.7rem;
  }
</style>
