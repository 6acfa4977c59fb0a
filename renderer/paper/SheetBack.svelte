<script lang="ts">
  import { message } from '../../src/base/format/phrase.ts';
  import type { Recipient } from '../../src/views/paper/recipients.ts';
  import type { SheetPart } from '../../src/views/paper/sheet.ts';
  import Badge from '../figures/Badge.svelte';
  import SheetPartView from './SheetPartView.svelte';

  let { parts, recipient }: { parts: SheetPart[]; recipient: Recipient } = $props();
  const { item, name } = $derived(recipient);
</script>

<!-- It names its owner, since a printer may put it on a sheet of its own. -->
<header>
  {#if item}<Badge number={item} size="1.6em" />{/if}
  <b><bdi>{name}</bdi></b>
  {#if parts.length > 0}<span>{message('sheet.wait')}</span>{/if}
</header>
{#each parts as part, at (at)}<SheetPartView {part} {item} />{/each}
{#if !parts.some(({ kind }) => kind === 'lines')}
  <SheetPartView part={{ kind: 'lines', question: message('sheet.working') }} {item} />
{/if}

<style>
  header {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding-bottom: 0.4em;
    border-bottom: 1pt solid var(--ink);
  }
  span {
    margin-left: auto;
    color: var(--muted);
    text-align: right;
  }
</style>
