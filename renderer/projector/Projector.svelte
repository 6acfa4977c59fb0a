<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Command } from '../../src/app/commands.ts';
  import { message } from '../../src/base/format/phrase.ts';
  import { LONGEST_LINE } from '../../src/model/exercise/limits.ts';
  import type { Camera } from '../../src/views/figures/camera.ts';
  import { bridge } from '../bridge.ts';
  import { isEnding } from '../figures/now.ts';
  import ViewSwitch from '../figures/ViewSwitch.svelte';
  import EntryForm from '../forms/EntryForm.svelte';
  import { focusForKey } from '../forms/focus.ts';
  import { bareKey, clicked } from '../keys.ts';
  import Joining from './Joining.svelte';
  import SlideView from './SlideView.svelte';
  import { view } from './view.ts';
  import { emFor } from './SlideFrame.svelte';

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let asking = $state(false);
  let answering = $state(false);
  let panel: HTMLElement | undefined = $state();
  let pointing = $state(false);
  let resting: ReturnType<typeof setTimeout>;

  const oncamera = (camera: Camera) => void bridge.send({ type: 'camera', camera });

  async function send(command: Command): Promise<boolean> {
    return (await bridge.send(command)).ok;
  }

  function openForm(event?: KeyboardEvent) {
    answering = true;
    flushSync();
    if (event) focusForKey(panel!, event);
    else panel!.querySelector('input')?.focus();
    answering = panel!.contains(document.activeElement);
  }

  function onkeydown(event: KeyboardEvent) {
    const command = clicked(event)?.command;
    const asks = ['Q', '/'].includes(bareKey(event) ?? '');
    if (command || asks) event.preventDefault();
    if (asks) asking = true;
    // A key that is held down would run on through the answers.
    else if (command && !event.repeat) void send(command);
    else if (view.form && bareKey(event)) openForm(event);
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

<main class={{ pointing }} style:font-size="{emFor(width, height) * 0.76}px">
  {#if view.slide}
    <SlideView slide={view.slide} camera={view.camera} timer={view.timer} {oncamera} {width} {height} />
    {#if view.joining}<Joining joining={view.joining} inviting={view.inviting} />{/if}
    <div class="progress" style:scale="{view.share} 1"></div>
  {:else if view.corpus}
    {#await import('./ProjectedCorpus.svelte') then { default: ProjectedCorpus }}<ProjectedCorpus
        {width}
        {height}
      />{/await}
  {:else}
    <h1 class="unseen">{message('projector.blank')}</h1>
  {/if}

  {#if asking}
    <label class="asking">
      {message('projector.query')}
      <input
        dir="auto"
        maxlength={LONGEST_LINE}
        {@attach (input) => input.focus()}
        oninput={(event) => bridge.send({ type: 'query', text: event.currentTarget.value })}
        onkeydown={onquerykey}
        onblur={() => (asking = false)}
      />
      <span>{message('projector.query-keys')}</span>
    </label>
  {:else if answering && view.form}
    <div
      class="asking form"
      bind:this={panel}
      onfocusout={({ relatedTarget }) => (answering = panel!.contains(relatedTarget as Node))}
    >
      <EntryForm form={view.form} {send} />
      <span>{message('projector.form-keys')}</span>
    </div>
  {:else if isEnding(view.escaped)}
    <p class="asking" role="status">{message('projector.ending')}</p>
  {:else if view.slide}
    <div class="tools">
      {#if view.slide.figure?.kind === 'plot'}<ViewSwitch camera={view.camera} {oncamera} />{/if}
      <button onclick={() => (asking = true)}>{message('projector.try')} <kbd>Q</kbd></button>
      {#if view.form?.counts}
        <button onclick={() => openForm()}>{message('projector.count')} <kbd>0–9</kbd></button>
      {:else if view.form?.poll}
        <button onclick={() => openForm()}>
          {message('projector.hands')} <kbd>H</kbd>{#if view.form.tape}, {message('projector.tape')} <kbd>T</kbd>{/if}
        </button>
      {/if}
      {#if view.timer}
        {const action = $derived('ends' in view.timer ? 'pause' : 'start')}
        <button onclick={() => send({ type: 'timer', action })}>{message('projector.timer', { action })}</button>
        <button data-repeats onclick={() => send({ type: 'timer', action: 'extend' })}>
          {message('projector.extend')}
        </button>
      {/if}
      {#if view.alone}<button onclick={() => send({ type: 'raise-window', window: 'console' })}>
          {message('projector.console')}
        </button>{/if}
      <button onclick={() => send({ type: 'end' })}>{message('projector.end')}</button>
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
  .asking,
  .form :global(button) {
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
  .form {
    flex-direction: column;
    align-items: stretch;
    width: 24em;
  }
  label input {
    width: 16em;
  }
  .asking :global(input) {
    padding: 0.2em 0.4em;
    border: 1px solid var(--edge);
    border-radius: 0.25em;
    font: inherit;
  }
  span {
    font-weight: 400;
  }
</style>
