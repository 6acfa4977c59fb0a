<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { local, send } from './view.svelte.ts';

  const dismiss = () => (local.notice = null);

  $effect(() => {
    // A refusal stays until it has been read and dismissed.
    if (!local.notice || local.notice.tone === 'bad') return;
    const timer = setTimeout(dismiss, local.notice.undo ? 12_000 : 6000);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window
  onpointerdown={({ target }) => local.notice?.tone === 'bad' && !(target as Element).closest('.toast') && dismiss()}
/>

<div aria-live="polite">
  {#key local.notice}
    {#if local.notice}
      {const { text, tone, undo } = $derived(local.notice)}
      <!-- A popover is drawn above an open sheet. -->
      <div
        class="toast line {tone}"
        role={tone === 'bad' ? 'alert' : 'status'}
        popover="manual"
        {@attach (toast) => toast.showPopover()}
      >
        <p>{text}</p>
        {#if undo}<button class="quiet" onclick={() => (dismiss(), send({ type: 'undo' }))}>Undo</button>{/if}
        <button class="icon" aria-label="Dismiss" onclick={dismiss}><X /></button>
      </div>
    {/if}
  {/key}
</div>

<style>
  .toast {
    inset: auto 0 1.2rem;
    width: fit-content;
    margin: 0 auto;
    max-width: min(46rem, 90vw);
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border: 1px solid var(--line);
    border-left: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  .bad {
    border-left-color: var(--bad);
  }
</style>
