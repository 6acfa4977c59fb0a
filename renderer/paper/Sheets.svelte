<script lang="ts">
  import { onMount } from 'svelte';
  import { textWidth } from '../../src/views/figures/lettering.ts';
  import type { Recipient } from '../../src/views/paper/recipients.ts';
  import type { Sheets } from '../../src/views/paper/sheet.ts';
  import { fitted, type Setting } from './pagination.ts';
  import SheetBack from './SheetBack.svelte';
  import SheetFront from './SheetFront.svelte';

  let { sheets, large, code }: { sheets: Sheets; large: boolean; code: string } = $props();

  /** In ems. A name up to this long takes one line at any size. */
  const SHORT_NAME = 10;
  /** Sheets with the same key are the same height, so only one of them is measured. */
  const keyOf = ({ item, job, name }: Recipient) => `${item} ${job} ${textWidth(name) > SHORT_NAME ? name : !name}`;
  const samples = $derived([...new Map(sheets.recipients.map((recipient) => [keyOf(recipient), recipient]))]);

  let probe: HTMLElement | undefined = $state();
  let settings: Map<string, Setting[]> | undefined = $state.raw();

  onMount(() => {
    const sides = [...probe!.querySelectorAll<HTMLElement>('.side')].map((side) => fitted(side, large));
    settings = new Map(samples.map(([key], at) => [key, sides.slice(2 * at, 2 * at + 2)]));
  });
</script>

{#snippet side(recipient: Recipient, which: 'front' | 'back' | 'spare', { points = 12, pages = 0 }: Partial<Setting>)}
  <div class="leaf">
    <article class={['side', { whole: pages === 1 }]} style:font-size="{points}pt" style:--pages={pages}>
      {#if which === 'front'}<SheetFront {sheets} {recipient} {code} />
      {:else}<SheetBack parts={which === 'back' ? sheets.back : []} {recipient} />{/if}
    </article>
  </div>
{/snippet}

{#if settings}
  <div class="pages">
    {#each sheets.recipients as recipient, at (at)}
      {const [front, back] = $derived(settings.get(keyOf(recipient)) as [Setting, Setting])}
      {@render side(recipient, 'front', front)}
      {@render side(recipient, 'back', back)}
      <!-- Chromium ignores `break-before: right`, and the next student must begin on a fresh sheet. -->
      {#if (front.pages + back.pages) % 2}{@render side(recipient, 'spare', { ...back, pages: 1 })}{/if}
    {/each}
  </div>
{:else}
  <div class="probe" bind:this={probe}>
    {#each samples as [key, recipient] (key)}
      {@render side(recipient, 'front', {})}
      {@render side(recipient, 'back', {})}
    {/each}
  </div>
{/if}

<style>
  .leaf {
    break-before: page;
  }
  .probe .leaf {
    height: calc(var(--height) + 0.5mm);
    contain: layout;
    columns: var(--width);
    column-fill: auto;
  }
  /* It reaches its last page even if the printed pages, which are a hair taller, would hold it in fewer. */
  .side {
    min-height: calc((var(--pages) - 1) * (var(--height) + 1mm) + 10mm);
    line-height: 1.3;
  }
  .side > :global(* + *) {
    margin-top: 0.7em;
  }
  /* Room to write takes up what is left of the page. */
  .whole {
    display: flex;
    flex-direction: column;
    min-height: var(--height);
  }
</style>
