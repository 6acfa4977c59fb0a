<script lang="ts">
  import { untrack } from 'svelte';
  import { figure, parseNumber } from '../../src/base/format/numbers.ts';
  import { message, type Text } from '../../src/base/format/phrase.ts';
  import { LONGEST_LINE } from '../../src/model/exercise/limits.ts';
  import type { StudentAnswer } from '../../src/model/session/schema.ts';
  import type { Asked } from '../../src/views/student/student-view.ts';
  import Counters from './Counters.svelte';
  import Grid from './Grid.svelte';
  import MarkableText from './MarkableText.svelte';
  import VerdictView from './VerdictView.svelte';
  import Vote from './Vote.svelte';

  interface Props {
    asked: Asked;
    /** On the button that gives the answer. */
    action: Text;
    /** On the student's own page, the slide above has put the question, and words are kept as they are typed. */
    alone?: boolean;
    /** What became of the answer, when there is no verdict to show. */
    status?: Text;
    onanswer: (answer: StudentAnswer) => void;
  }

  let { asked, action, alone = false, status, onanswer }: Props = $props();

  const { prompt, answer, closed, verdict } = $derived(asked);
  const id = $props.id();
  // The page makes this afresh for each question, and a draft must outlast the views that arrive meanwhile.
  const [first, start] = untrack(() => [Array.isArray(answer) ? answer : undefined, prompt] as const);
  let counts = $state(first ?? ('axes' in start ? start.axes.map(() => 0) : []));
  let typed = $state(
    first?.map((value) => `${figure(value)}`) ?? new Array<string>('size' in start ? start.size : 0).fill(''),
  );
  let words = $state(untrack(() => (typeof answer === 'string' ? answer : '')));
  let unread = $state(false);

  const numbers = $derived(typed.map(parseNumber));
  const draft = $derived(prompt.kind === 'sum' ? numbers : prompt.kind === 'write' ? words.trim() : counts);
  const isGiven = $derived(prompt.kind === 'vote' || `${draft}` === `${answer}`);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    unread = numbers.includes(undefined);
    if (!unread && !closed) onanswer($state.snapshot(draft) as StudentAnswer);
  }
</script>

<form class="card stack" {onsubmit}>
  {#if prompt.kind === 'vote'}
    <Vote {...prompt} posed={alone} {answer} {closed} {onanswer} />
  {:else if prompt.kind === 'write'}
    <label class={alone ? 'unseen' : 'question'} for={id} dir="auto">{prompt.question}</label>
    <textarea
      {id}
      rows="3"
      dir="auto"
      maxlength={LONGEST_LINE}
      readonly={closed}
      bind:value={words}
      oninput={() => alone && onanswer(words)}></textarea>
  {:else if prompt.kind === 'sum'}
    <fieldset>
      <legend>
        <b class="question">{prompt.label}</b>
        <span class="muted" aria-hidden="true">{`${prompt.blank}`.replace(/^_$/, '').replaceAll('_', '__')}</span>
      </legend>
      <div class="numbers">
        {#each typed, at}
          <input
            inputmode={prompt.signed ? 'text' : 'decimal'}
            autocomplete="off"
            maxlength="12"
            aria-label={String(
              prompt.size > 1 ? message('student.nth', { label: prompt.label, number: at + 1 }) : prompt.label,
            )}
            aria-invalid={unread && numbers[at] === undefined}
            readonly={closed}
            bind:value={typed[at]}
          />
        {/each}
      </div>
    </fieldset>
  {:else}
    {#if prompt.kind === 'count'}
      <p class="question">{message('student.your-text', { label: prompt.label })}</p>
      <MarkableText title={prompt.title} text={prompt.text} />
    {:else}
      <Grid axes={prompt.axes} size={prompt.grid} item={prompt.item} {closed} bind:point={counts} />
    {/if}
    <fieldset disabled={closed}>
      <legend class="unseen">
        {prompt.kind === 'count' ? message('student.your-counts') : message('student.your-place')}
      </legend>
      <Counters axes={prompt.axes} bind:counts />
    </fieldset>
  {/if}
  {#if prompt.kind !== 'vote' && !(prompt.kind === 'write' && alone)}
    <!-- It stays, so that the keyboard keeps its place. -->
    <button class={{ primary: !isGiven && !closed }} aria-disabled={closed || isGiven}>{action}</button>
  {/if}
  <div role="status">
    {#if unread}
      <p class="remark warn">{message('student.numbers-only')}</p>
    {:else if verdict}
      {#key `${answer}`}<VerdictView {verdict} />{/key}
    {:else if status && isGiven}
      <p class="muted">{status}</p>
    {/if}
  </div>
</form>

<style>
  form {
    --gap: 0.65rem;
    position: relative;
  }
  [role='status']:not(:has(*)) {
    position: absolute;
  }
  legend span {
    display: block;
    white-space: pre-wrap;
  }
  .numbers {
    display: flex;
    gap: 0.5rem;
  }
  .numbers input {
    width: 6rem;
    font-size: 1.15rem;
    text-align: center;
  }
  [aria-invalid='true'] {
    border: 2px solid var(--bad);
  }
  textarea {
    resize: vertical;
  }
  button {
    justify-self: start;
    min-width: 8rem;
  }
</style>
