<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { PhoneView } from '../../src/app/phones/phone-view.ts';
  import type { PhoneCommand } from '../../src/app/phones/phones.ts';
  import { tuple } from '../../src/base/format/numbers.ts';
  import { message, type Text } from '../../src/base/format/phrase.ts';
  import { quoted, unbroken } from '../../src/base/format/strings.ts';
  import { LONGEST_LINE } from '../../src/model/exercise/limits.ts';
  import { keyOfPoll, SUGGESTIONS } from '../../src/model/session/ballots.ts';
  import type { StudentAnswer } from '../../src/model/session/schema.ts';
  import Badge from '../figures/Badge.svelte';
  import PromptView from '../student/PromptView.svelte';
  import Readings from '../student/Readings.svelte';
  import StudentSlide from '../student/StudentSlide.svelte';
  import VerdictView from '../student/VerdictView.svelte';

  let { view, lost, send }: { view: PhoneView; lost: boolean; send: (command: PhoneCommand) => Promise<boolean> } =
    $props();

  /** Answers that the app has not yet said that it has. */
  const sending = new SvelteMap<string, StudentAnswer>();
  /** The step at which an answer turned out to be too late. */
  let late: string | null | undefined = $state();
  let query = $state('');

  const { slide, step, own, outcomes } = $derived(view);
  const asked = $derived(
    view.prompts.map(({ key, prompt }, at) => ({
      key,
      prompt,
      ...view.answers[at]!,
      ...(sending.has(key) && { answer: sending.get(key)! }),
    })),
  );
  // When the rest are placing, a count that has been given is only there to work from.
  const counted = $derived(asked.length > 1 && asked[0]!.prompt.kind === 'count' ? asked[0]!.answer : null);

  async function cast(key: string, answer: StudentAnswer) {
    sending.set(key, answer);
    late = (await send({ type: 'cast', key, answer })) ? undefined : view.step;
    if (sending.get(key) === answer) sending.delete(key);
  }

  function statusOf({ key, answer, closed }: (typeof asked)[number]): Text | undefined {
    if (sending.has(key)) return message('phone.sending');
    if (closed) return message('phone.closed');
    return answer === null ? undefined : message('phone.sent');
  }

  function suggest(event: SubmitEvent) {
    event.preventDefault();
    void cast(keyOfPoll(SUGGESTIONS), query);
    query = '';
  }

  $effect(() => {
    void step;
    scrollTo(0, 0);
  });
</script>

<header class="line">
  <Badge number={own} />
  <select
    aria-label={String(message('phone.own'))}
    disabled={!view.mayChangeItem}
    bind:value={() => own, (number) => void send({ type: 'choose-item', number })}
  >
    {#each view.items as name, at (at)}<option value={at + 1}>{name}</option>{/each}
  </select>
</header>

<main class="stack">
  <div role="status" class={{ unseen: !lost && late !== step }}>
    {#if lost}<p class="remark warn">{message('phone.lost')}</p>
    {:else if late === step}<p class="remark warn">{message('phone.late')}</p>{/if}
  </div>
  <h1 aria-live="polite">
    <bdi>{slide?.heading ?? (view.isElsewhere ? message('phone.look-up') : message('phone.in'))}</bdi>
  </h1>
  {#if !slide && asked.length === 0}
    <p>{message('phone.waiting')}</p>
  {/if}
  {#each outcomes as outcome, at (at)}<VerdictView verdict={outcome} name={outcome.name} />{/each}
  {#each view.given as text, at (at)}<p class={{ question: at === 0 }} dir="auto">{unbroken(text)}</p>{/each}
  {#if Array.isArray(counted)}<p class="question">{message('phone.counted', { counts: tuple(counted) })}</p>{/if}
  {#each asked.slice(counted ? 1 : 0) as each (`${own} ${each.key}`)}
    <PromptView
      asked={each}
      action={message('phone.send')}
      status={statusOf(each)}
      onanswer={(answer) => cast(each.key, answer)}
    />
  {/each}
  {#if slide}<StudentSlide {slide} />{/if}

  <div>
    <Readings readings={view.readings} {own} />
    {#if view.takesQueries}
      <details>
        <summary>{message('phone.suggest')}</summary>
        <form class="stack" onsubmit={suggest}>
          <div class="line">
            <input
              aria-label={String(message('phone.suggest'))}
              dir="auto"
              autocapitalize="off"
              maxlength={LONGEST_LINE}
              required
              bind:value={query}
            />
            <button>{message('phone.send')}</button>
          </div>
          <p class="muted" role="status">
            {view.suggested && message('phone.suggested', { query: quoted(view.suggested) })}
          </p>
        </form>
      </details>
    {/if}
  </div>
</main>

<style>
  header,
  main {
    padding: 0.4rem max(0.9rem, 50vw - 30rem);
  }
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  select,
  input {
    flex: 1 1 0;
  }
  select {
    border-color: transparent;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  select:disabled {
    opacity: 1;
    appearance: none;
  }
  main {
    padding-block: 0.8rem 2rem;
  }
</style>
