<script lang="ts">
  import type { Command } from '../../src/app/commands.ts';
  import { message } from '../../src/base/format/phrase.ts';
  import { parseCounts } from '../../src/engine/counting/typed-counts.ts';
  import { documentLabel } from '../../src/engine/space.ts';
  import { isIdle } from '../keys.ts';

  interface Props {
    document: number;
    axes: string[];
    counts: number[] | undefined;
    hideLabel?: boolean;
    send: (command: Command) => Promise<unknown>;
  }

  let { document, axes, counts, hideLabel = false, send }: Props = $props();

  /** What is in the field while it has the focus, and the counts that it began with. */
  let typing: { text: string; before: number[] | null } | null = $state.raw(null);
  const text = $derived.by(() => typing?.text ?? counts?.join(', ') ?? '');
  const parsed = $derived(parseCounts(text, axes.length));
  let tooMany = $state(false);

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const wasWhole = typing !== null && Array.isArray(parsed);
    const before = typing ? typing.before : (counts ?? null);
    typing = { text: currentTarget.value, before };
    tooMany = parsed === 'too-many';
    // Half a count is never stored, and nor is the start of one that turns out to be longer.
    if (Array.isArray(parsed)) void send({ type: 'claim', document, counts: parsed });
    else if (wasWhole) void send({ type: 'claim', document, counts: before });
  }

  function onblur() {
    if (typing?.text.trim() === '') void send({ type: 'claim', document, counts: null });
    typing = null;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key === 'Enter' && !tooMany && !hideLabel) event.currentTarget.blur();
    // After a pause, a digit begins a correction.
    if (/^\d$/.test(event.key) && isIdle(event) && /^\d+$/.test(text) && parsed !== 'unfinished')
      event.currentTarget.select();
  }
</script>

<label>
  {#if !hideLabel}{message('entry.counted')}{/if}
  <input
    value={text}
    inputmode="numeric"
    placeholder={hideLabel ? undefined : axes.join(', ')}
    aria-label={String(message('entry.count-for', { label: documentLabel(document) }))}
    aria-invalid={tooMany}
    data-complete={Array.isArray(parsed) ? '' : undefined}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {oninput}
    {onblur}
    {onkeydown}
  />
</label>
{#if tooMany}<p role="alert">
    {message('entry.too-many', { count: axes.length, example: [12, 0, 3].slice(0, axes.length).join(' ') })}
  </p>{/if}

<style>
  label {
    display: flex;
    gap: 0.6em;
    align-items: center;
    color: var(--muted);
    white-space: nowrap;
  }
  input {
    width: 100%;
    min-width: 0;
    color: var(--ink);
    font-weight: 700;
    text-align: center;
  }
  input::placeholder {
    font-weight: 400;
  }
  p {
    color: var(--bad);
  }
</style>
