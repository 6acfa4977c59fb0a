<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import { fullTimer, timerAt } from '../../../src/app/session/timer.ts';
  import { dequal } from 'dequal/lite';
  import { type Translated, translated } from '../../../src/base/format/phrase.ts';
  import { steadied } from '../../../src/base/memoize.ts';
  import type { Slide } from '../../../src/script/slide.ts';
  import { classroomOf } from '../../../src/script/classroom.ts';
  import { stepBeside, stepOf } from '../../../src/script/script.ts';
  import { groupOf } from '../../../src/script/step.ts';
  import type { Camera } from '../../../src/views/figures/camera.ts';
  import { isEnding } from '../../figures/now.ts';
  import ViewSwitch from '../../figures/ViewSwitch.svelte';
  import { keyFor } from '../../keys.ts';
  import Frame from '../controls/Frame.svelte';
  import PhonesCard from '../phones/PhonesCard.svelte';
  import { local, send, view } from '../view.svelte.ts';
  import AddedStepEditor from './AddedStepEditor.svelte';
  import FromTheRoom from './FromTheRoom.svelte';
  import Pace from './Pace.svelte';
  import Picture from './Picture.svelte';
  import ProjectorPlace from './ProjectorPlace.svelte';
  import RunningLate from './RunningLate.svelte';
  import StepEntry from './StepEntry.svelte';
  import StepList from './StepList.svelte';
  import StepTools from './StepTools.svelte';
  import WordingEditor from './WordingEditor.svelte';

  const { script } = $derived(local);
  const step = $derived(stepOf(script, view.progress.step));
  const next = $derived(stepBeside(script, step, 'next'));
  // The very same slide while nothing on it changes, since fitting one takes longer than a keystroke should.
  const sameSlide = steadied<Translated<Slide> | null>(dequal);
  const nextSlide = $derived(sameSlide(next ? translated(next.slide(classroomOf(view)), local.language) : null));
  const notes = $derived(translated(step.notes(classroomOf(view)), local.language));
  const added = $derived(view.exercise.script?.added.find(({ id }) => id === groupOf(step)));
  let editing = $state(false);
  const taught = $derived(script.steps.filter((other) => other === step || script.taught.includes(other)));
  const covered = $derived(view.blank || view.live !== null || view.showing !== 'script');
  const oncamera = (camera: Camera) => void send({ type: 'camera', camera });
</script>

<Frame
  title={step.title}
  detail="Step {taught.indexOf(step) + 1} of {taught.length} · {step.section}"
  columns="clamp(12rem, 20%, 15.5rem) minmax(0, 1fr) clamp(14rem, 25%, 30rem)"
  stacks={false}
>
  {#snippet actions()}
    <Pace {script} {step} />
    <button aria-pressed={editing} onclick={() => (editing = !editing)}><Pencil /> Edit steps</button>
    <ProjectorPlace />
    {#if view.presenting || view.showing !== 'script'}
      <button
        class="icon"
        aria-label="Projector full screen"
        title="Projector full screen ({keyFor('fullScreen')})"
        onclick={() => send({ type: 'toggle-full-screen' })}
      >
        <Maximize />
      </button>
    {/if}
    {#if view.presenting && view.alone}
      <button onclick={() => send({ type: 'raise-window', window: 'projector' })}>Back to the slide</button>
    {/if}
    <button class={{ primary: !view.presenting }} onclick={() => send({ type: view.presenting ? 'end' : 'present' })}>
      {#if view.presenting}End <kbd>{isEnding(view.escaped) ? 'Esc again' : 'Esc Esc'}</kbd>{:else}<Play /> Present
        <kbd>{keyFor('present')}</kbd>{/if}
    </button>
  {/snippet}

  <StepList {script} {step} {editing} />

  <div class="now">
    <Picture label="On the projector" slide={view.slide} timer={timerAt(step, view)} camera={view.camera} {oncamera}>
      {view.blank ? 'The screen is blank' : 'The corpus is on the projector'}
    </Picture>
    <div class="line wrap">
      <button data-repeats disabled={!covered && step === taught[0]} onclick={() => send({ type: 'back' })}>
        <ChevronLeft /> Back
      </button>
      <!-- In front of a class, a double click would run on to an answer. -->
      <button
        data-repeats={view.presenting ? undefined : ''}
        disabled={!covered && !next}
        onclick={() => send({ type: 'next' })}
      >
        {covered ? 'Return to the step' : 'Next'}
        <ChevronRight />
      </button>
      <button aria-pressed={view.blank} onclick={() => send({ type: 'blank' })}>Blank</button>
      {#if view.slide?.figure?.kind === 'plot'}<span class="end">
          <ViewSwitch camera={view.camera} {oncamera} />
        </span>{/if}
    </div>
    {#if editing}
      <section class="card scroll stack" aria-label="The words of this step">
        {#if added}<AddedStepEditor {added} />{:else}<WordingEditor {step} />{/if}
      </section>
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
      <section class="card scroll" tabindex="0" aria-label="Your notes">
        <dl>
          {#if notes.say}<dt>Say</dt>
            <dd>{notes.say}</dd>{/if}
          {#if notes.answer}<dt>Answer</dt>
            <dd><b>{notes.answer}</b></dd>{/if}
          {#if notes.mistakes?.length}
            <dt>Watch for</dt>
            <dd>
              {#each notes.mistakes as mistake, at (at)}<p>{mistake}</p>{/each}
            </dd>
          {/if}
        </dl>
      </section>
    {/if}
  </div>

  <div class="scroll stack side">
    {#if editing}
      <StepTools {script} {step} {added} />
    {:else}
      <RunningLate {script} {step} />
      <h2 class="clip"><span class="muted">Next:</span> {next?.title ?? 'the end'}</h2>
      {#if next}<Picture label="The next step" slide={nextSlide} timer={fullTimer(next)} still />{/if}
      <PhonesCard {step} />
      <StepEntry {step} />
      <FromTheRoom {step} />
    {/if}
  </div>
</Frame>

<style>
  .now {
    display: grid;
    grid-template: auto auto minmax(7rem, 1fr) / minmax(0, 1fr);
    gap: 0.55rem;
  }
  section {
    --gap: 0.4rem;
    padding: 0.65rem 0.9rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.9rem;
    font-size: clamp(1rem, 1.1vw, 1.35rem);
    overflow-wrap: anywhere;
  }
  dt {
    color: var(--muted);
  }
  dd {
    white-space: pre-line;
  }
  .side {
    --gap: 0.55rem;
  }
  .side h2 {
    font-size: 1rem;
  }
</style>
