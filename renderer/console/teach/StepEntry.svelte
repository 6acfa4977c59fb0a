<script lang="ts">
  import { querySpot } from '../../../src/lesson/positions.ts';
  import { MOST_STUDENTS } from '../../../src/roster/student.ts';
  import { ask } from '../../../src/rounds/answer.ts';
  import type { Step } from '../../../src/script/script.ts';
  import Badge from '../../figures/Badge.svelte';
  import { isTyping } from '../../keys.ts';
  import ClaimEntry from '../controls/ClaimEntry.svelte';
  import Length from '../controls/Length.svelte';
  import Text from '../controls/Text.svelte';
  import { send, view } from '../view.svelte.ts';

  let { step }: { step: Step } = $props();

  const { scene, stage } = $derived(step);
  const running = $derived(view.timer !== null && 'ends' in view.timer);
  const answer = $derived(scene.kind === 'query' ? ask(stage.space, scene.text) : undefined);
  const items = $derived(answer?.among ? answer.matches.map((match) => match.item) : stage.space.items);
  // Nobody is chosen at first, so that a reading cannot be filed under a document by default.
  const asking = $derived(`${stage.id} ${answer?.text}`);
  let measured = $derived.by(() => (void asking, 0));
  let claim: ClaimEntry | undefined = $state();

  const about = (item: number) => ({ stage: stage.id, query: answer!.text, item });
  const isAbout = (item: number) => (entry: { stage: string; query: string; item: number }) =>
    entry.stage === stage.id && entry.query === answer?.text && entry.item === item;

  function vote(item: number, typed: string) {
    const digits = typed.replace(/\D/g, '');
    return send({ type: 'vote', ...about(item), hands: digits ? Math.min(MOST_STUDENTS, Number(digits)) : null });
  }

  function onkeydown(event: KeyboardEvent) {
    // A digit goes straight into the count, so that three keystrokes are all it takes.
    if (/^\d$/.test(event.key) && !isTyping(event) && !event.ctrlKey && !event.metaKey) claim?.focus();
    // Leaving the field hands the keys back to the clicker.
    const entered =
      (event.key === 'Enter' || event.key === 'Escape') &&
      isTyping(event) &&
      (event.target as Element).closest('.entry');
    if (entered) (event.target as HTMLElement).blur();
  }
</script>

<svelte:window {onkeydown} />

{#if scene.kind === 'count'}
  <section class="card line entry" aria-label="Timer">
    <button onclick={() => send({ type: 'timer', action: running ? 'pause' : 'start' })}>
      {running ? 'Pause' : 'Start'} timer
    </button>
    <button onclick={() => send({ type: 'timer', action: 'extend' })}>+1 min</button>
    <button class="quiet" onclick={() => send({ type: 'timer', action: 'reset' })}>Reset</button>
  </section>
{:else if scene.kind === 'claim' || scene.kind === 'words' || scene.kind === 'walk'}
  <section class="card entry" aria-label="The team’s count">
    <ClaimEntry bind:this={claim} number={scene.item.number} label="They counted" />
  </section>
{:else if answer && answer.matches.length > 0}
  {#key asking}
    <section class="card stack entry" aria-label="The class’s answers">
      <h2>Show of hands</h2>
      <div class="hands scroll">
        {#each items as item (item.number)}
          <span class="line">
            <Badge number={item.number} size="1.5em" />
            <Text
              value={String(view.answers.votes.find(isAbout(item.number))?.hands ?? '')}
              inputmode="numeric"
              maxlength={4}
              aria-label="Hands for {item.label}"
              onedit={(typed) => vote(item.number, typed)}
            />
          </span>
        {/each}
      </div>
      {#if querySpot(stage, answer)}
        <div class="tape">
          <h2>Tape to</h2>
          <select bind:value={measured} aria-label="Measured to">
            <option value={0} disabled>Choose</option>
            {#each items as item (item.number)}<option value={item.number}>{item.label}</option>{/each}
          </select>
          {#key measured}
            <Length
              label="Tape reading"
              hideLabel
              metres={view.answers.tapes.find(isAbout(measured))?.metres ?? null}
              range="tape"
              disabled={measured === 0}
              most={Math.hypot(view.room.width, view.room.depth, view.room.ceiling)}
              otherwise="Reading"
              onchange={(metres) => send({ type: 'tape', ...about(measured), metres })}
            />
          {/key}
        </div>
      {/if}
    </section>
  {/key}
{/if}

<style>
  section {
    --gap: 0.4rem;
    flex: none;
    padding: 0.6rem 0.7rem;
  }
  h2 {
    font-size: 1rem;
    white-space: nowrap;
  }
  .hands {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem 0.6rem;
    max-height: 9rem;
  }
  .hands .line {
    gap: 0.25rem;
  }
  .hands :global(input) {
    min-height: 1.9rem;
    padding: 0;
    text-align: center;
  }
  .tape {
    display: grid;
    grid-template-columns: auto 6.2rem minmax(0, 1fr);
    gap: 0.4rem;
    align-items: baseline;
  }
</style>
