<script lang="ts">
  import { LONGEST_LINE } from '../../src/exercise/exercise.ts';
  import type { Camera } from '../../src/figures/camera.ts';
  import { bridge } from '../bridge.ts';
  import ViewSwitch from '../figures/ViewSwitch.svelte';
  import { clicked, isTyping } from '../keys.ts';
  import { emFor } from './SlideFrame.svelte';
  import SlideView from './SlideView.svelte';
  import { view } from './view.ts';

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let asking = $state(false);
  let pointing = $state(false);
  let resting: ReturnType<typeof setTimeout>;

  const oncamera = (camera: Camera) => void bridge.send({ type: 'camera', camera });

  function onkeydown(event: KeyboardEvent) {
    const command = clicked(event)?.command;
    const asks = !isTyping(event) && ['q', 'Q', '/'].includes(event.key) && !event.ctrlKey && !event.metaKey;
    if (command || asks) event.preventDefault();
    if (asks) asking = true;
    // The first Escape puts a live query away. Only the next ends the lesson.
    else if (command)
      void bridge.send(command.type === 'end' && view.query !== null ? { type: 'query', text: null } : command);
  }

  function onquerykey(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    const text = event.key === 'Enter' && event.currentTarget.value.trim() ? event.currentTarget.value : null;
    void bridge.send({ type: 'query', text, settled: true });
    asking = false;
  }

  function wake() {
    pointing = true;
    clearTimeout(resting);
    resting = setTimeout(() => (pointing = false), 2500);
  }
  // With no console in sight, the tools show themselves once.
  if (view.alone) wake();
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} {onkeydown} onpointermove={wake} />

<main class={{ pointing }} style:font-size="{emFor(width, height) * 0.9}px">
  {#if view.slide}
    <SlideView slide={view.slide} camera={view.camera} timer={view.timer} {oncamera} {width} {height} />
    <div class="progress" style:scale="{view.share} 1"></div>
  {:else if view.corpus}
    {#await import('./ProjectedCorpus.svelte') then { default: ProjectedCorpus }}<ProjectedCorpus
        {width}
        {height}
      />{/await}
  {:else}
    <h1 class="unseen">The screen is blank</h1>
  {/if}

  {#if asking}
    <label class="asking">
      Query
      <input
        dir="auto"
        maxlength={LONGEST_LINE}
        {@attach (input) => input.focus()}
        oninput={(event) => bridge.send({ type: 'query', text: event.currentTarget.value })}
        onkeydown={onquerykey}
        onblur={() => (asking = false)}
      />
      <span>Enter keeps it, Esc goes back</span>
    </label>
  {:else if view.slide}
    <div class="tools">
      {#if view.slide.plot}<ViewSwitch camera={view.camera} {oncamera} />{/if}
      <button onclick={() => (asking = true)}>Try a query <kbd>Q</kbd></button>
      <button onclick={() => bridge.send({ type: 'end' })}>End <kbd>Esc</kbd></button>
    </div>
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    overflow: hidden;
    background: #000;
    user-select: none;
  }
  main:not(.pointing),
  main:not(.pointing) :global(*) {
    cursor: none;
  }
  .progress {
    position: absolute;
    inset: auto 0 0;
    height: 0.2em;
    background: var(--twine);
    transform-origin: left;
  }
  .tools,
  .asking {
    position: absolute;
    top: 0.5em;
    right: 0.6em;
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .tools {
    opacity: 0;
  }
  .pointing .tools,
  .tools:has(:focus-visible) {
    opacity: 1;
  }
  button,
  .asking {
    padding: 0.3em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  kbd,
  span {
    color: var(--muted);
    font: inherit;
  }
  .asking {
    padding: 0.5em 0.9em;
    box-shadow: var(--shadow);
    font-weight: 600;
  }
  input {
    width: 16em;
    padding: 0.2em 0.4em;
    border: 1px solid var(--edge);
    border-radius: 0.25em;
    font: inherit;
  }
  span {
    font-weight: 400;
  }
</style>
