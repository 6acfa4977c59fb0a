<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { LONGEST_LINE } from '../../../src/exercise/exercise.ts';
  import type { Step } from '../../../src/script/script.ts';
  import { isTyping } from '../../keys.ts';
  import Segmented from '../controls/Segmented.svelte';
  import Text from '../controls/Text.svelte';
  import { send, view } from '../view.svelte.ts';

  let { step }: { step: Step } = $props();

  let kind: 'query' | 'sentence' = $state('query');
  let card: HTMLElement;

  const { live } = $derived(view);
  const target = $derived(live?.kind === 'sentence' ? live.target : null);
  const focus = () => card.querySelector<HTMLElement>('input')?.focus();

  const type = (text: string) => send(kind === 'query' ? { type: 'query', text } : { type: 'sentence', text, target });
  const putAway = () => send({ type: 'query', text: null });

  async function challenge() {
    const counts = step.stage.axes.map((_, axis) => Math.floor(Math.random() * (axis === 2 ? 3 : 4)));
    await send({ type: 'sentence', text: '', target: counts.some(Boolean) ? counts : counts.with(0, 2) });
    focus();
  }

  function aim(axis: number, typed: string) {
    return send({
      type: 'sentence',
      text: live?.text ?? '',
      target: target!.with(axis, Number(typed.replace(/\D/g, '').slice(-1))),
    });
  }

  function onfieldkey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') void putAway();
    else if (live?.kind === 'query') void send({ type: 'query', text: live.text, settled: true });
    event.currentTarget.blur();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key.toLowerCase() !== 'q' || isTyping(event) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    kind = 'query';
    focus();
  }
</script>

<svelte:window {onkeydown} />

<section class="card stack" aria-label="From the room" bind:this={card}>
  <Segmented
    label="From the room"
    options={[
      ['query', 'Try a query'],
      ['sentence', 'Place a sentence'],
    ]}
    value={kind}
    onchange={(chosen) => ((kind = chosen), live && putAway())}
  />
  <Text
    value={live?.text ?? ''}
    maxlength={LONGEST_LINE}
    aria-label={kind === 'query' ? 'A query from the room' : 'A student’s sentence'}
    placeholder={kind === 'query' ? 'Shouted from the room (Q)' : 'A student’s own words'}
    onedit={type}
    onkeydown={onfieldkey}
    data-draft
  />
  {#if kind === 'sentence' && step.stage.choice.kind === 'count'}
    <div class="line target">
      <button class="quiet" onclick={challenge}><Target /> {target ? 'Another' : 'Challenge: hit a spot'}</button>
      {#each target ?? [] as count, axis (axis)}
        <Text
          value={String(count)}
          inputmode="numeric"
          aria-label="Target for {step.stage.axes[axis]?.words[0]}"
          onfocus={(event) => event.currentTarget.select()}
          onedit={(typed) => aim(axis, typed)}
        />
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    --gap: 0.45rem;
    flex: none;
    padding: 0.6rem 0.7rem;
  }
  .target {
    gap: 0.3rem;
  }
  .target :global(input) {
    text-align: center;
  }
</style>
