<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  let { label, entries }: { label: string; entries: [name: string, act: () => unknown][] } = $props();
  const id = $props.id();
</script>

<button popovertarget={id} disabled={entries.length === 0}>{label} <ChevronDown /></button>
<div {id} popover="auto" role="group" aria-label={label}>
  {#each entries as [name, act] (name)}
    <button class="quiet" popovertarget={id} popovertargetaction="hide" onclick={act}>{name}</button>
  {/each}
</div>

<style>
  div {
    inset: auto;
    margin: 0.3rem 0;
    padding: 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    position-area: bottom span-left;
  }
  div:popover-open {
    display: grid;
  }
  div button.quiet {
    justify-content: start;
    padding: 0 0.7rem;
    color: var(--ink);
    font-weight: 400;
  }
</style>
