<script lang="ts">
  import type { Command } from '../../src/app/commands.ts';
  import type { AnswerForm } from '../../src/app/session/projected.ts';
  import { message, translated } from '../../src/base/format/phrase.ts';
  import { readTally } from '../../src/features/import/tally.ts';
  import { MOST_STUDENTS } from '../../src/model/student/limits.ts';
  import ChoiceMark from '../blocks/ChoiceMark.svelte';
  import Badge from '../figures/Badge.svelte';
  import CountField from './CountField.svelte';
  import LengthField from './LengthField.svelte';
  import TextField from './TextField.svelte';

  let { form, send }: { form: AnswerForm; send: (command: Command) => Promise<unknown> } = $props();

  const { counts, poll, tape } = $derived(form);
  const total = $derived(poll?.choices.reduce((sum, { hands }) => sum + (hands ?? 0), 0) ?? 0);
  let problem = $state('');

  const vote = (item: number, hands: number | null) => send({ type: 'vote', ...poll!.about, item, hands });

  function type(item: number, typed: string) {
    const digits = typed.replace(/\D/g, '');
    problem = '';
    return vote(item, digits ? Math.min(MOST_STUDENTS, Number(digits)) : null);
  }

  /** Shares, or a whole tally from another polling tool. */
  function enter(text: string) {
    const read = readTally(text, translated(poll!.choices), poll!.present);
    problem = typeof read === 'string' ? read : '';
    if (typeof read !== 'string') void send({ type: 'tally', ...poll!.about, hands: read });
  }

  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (/^\s*\d*\s*$/.test(text)) return;
    event.preventDefault();
    (event.target as HTMLElement).blur();
    enter(text);
  }

  function onkeydown(event: KeyboardEvent) {
    const field = event.target as HTMLInputElement;
    const next = field.closest('li')?.nextElementSibling?.querySelector('input');
    if (event.key === 'Enter' && field.closest('.counts') && next && field.matches('[data-complete]')) next.focus();
    // Leaving the field hands the keys back to the clicker.
    else if (event.key === 'Enter' && field.matches('input:not([aria-invalid=true])')) field.blur();
    if (!field.closest('.hands') || (event.key !== ' ' && event.key !== ',')) return;
    event.preventDefault();
    next?.focus();
  }

  const onfocusin = ({ target }: Event) => target instanceof HTMLInputElement && target.select();
</script>

{#key form.step}
  <!-- svelte-ignore a11y_no_static_element_interactions (The keys are those of the fields within it.) -->
  <div {onkeydown} {onfocusin}>
    {#if counts}
      <h2>{message('entry.counted')}</h2>
      <ul class="counts">
        {#each counts.documents as { number, counts: claimed } (number)}
          <li>
            <Badge {number} size="1.5em" /><CountField
              document={number}
              axes={counts.axes}
              counts={claimed}
              {send}
              hideLabel
            />
          </li>
        {/each}
      </ul>
    {/if}
    {#if poll}
      <h2>{message('entry.hands')}</h2>
      <ul class="hands" data-key="H" {onpaste}>
        {#each poll.choices as { number, name, isItem, hands } (number)}
          <li>
            <ChoiceMark item={isItem && number} letter={`${name}`} />
            <TextField
              value={String(hands ?? '')}
              inputmode="numeric"
              maxlength={4}
              aria-label={String(message('entry.hands-for', { name }))}
              onedit={(typed) => type(number, typed)}
            />
          </li>
        {/each}
      </ul>
      <p class="more">
        <input
          aria-label={String(message('entry.shares'))}
          placeholder={String(message('entry.shares-example'))}
          data-draft
          {onpaste}
          onchange={({ currentTarget }) => currentTarget.value.trim() && enter(currentTarget.value)}
        />
        {#if poll.repeatable}<button
            title={String(message('entry.again-hint'))}
            onclick={() => send({ type: 'vote-again' })}
          >
            {message('entry.again')}
          </button>{/if}
      </p>
      {#if problem}
        <p role="alert">{problem}</p>
      {:else if poll.present > 0 && total > poll.present}
        <p role="alert">{message('entry.more-than-present', { hands: total, present: poll.present })}</p>
      {/if}
    {/if}
    {#if tape}
      <h2>{message('entry.tapes')}</h2>
      <ul data-key="T">
        {#each tape.items as { number: item, label, metres } (item)}
          <li>
            <Badge number={item} size="1.5em" />
            <LengthField
              label={String(message('entry.tape-to', { label }))}
              hideLabel
              {metres}
              range="tape"
              units={tape.units}
              most={tape.longest}
              otherwise=""
              onchange={(metres) => send({ type: 'tape', ...tape.about, item, metres })}
            />
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/key}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
  }
  h2 {
    font-size: 1em;
  }
  ul {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3em 0.6em;
    max-height: 9em;
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }
  .hands {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25em;
    align-items: center;
  }
  li :global(input) {
    width: 100%;
    min-height: 1.9em;
    padding: 0;
    outline-offset: -2px;
    text-align: center;
  }
  li :global([role='alert']) {
    grid-column: 1 / -1;
  }
  .more {
    display: flex;
    gap: 0.4em;
  }
  .more input {
    flex: 1;
    min-width: 0;
  }
  p[role='alert'] {
    color: var(--warn);
    font-weight: 600;
  }
</style>
