<script lang="ts">
  import { message } from '../../src/base/format/phrase.ts';
  import type { Recipient } from '../../src/views/paper/recipients.ts';
  import type { Sheets } from '../../src/views/paper/sheet.ts';
  import Badge from '../figures/Badge.svelte';
  import Name from './Name.svelte';
  import SheetGrid from './SheetGrid.svelte';
  import SheetPartView from './SheetPartView.svelte';

  let { sheets, recipient, code }: { sheets: Sheets; recipient: Recipient; code: string } = $props();

  const { item, name, job, duty, pile } = $derived(recipient);
  const own = $derived(item ? sheets.items[item - 1] : undefined);
  const texts = $derived((own?.texts ?? sheets.copied).map((number) => sheets.texts[number - 1]!));
  const areDocuments = $derived(!sheets.items[0]?.word);
  // A block's text may be one that the master has no room for.
  const isAssigned = $derived(sheets.hasBlocks && (!areDocuments || texts.length === sheets.texts.length));
  const isShort = ({ text }: { text: string }) => text.length < 800;
  const { counting } = $derived(sheets);
</script>

<header>
  {#if item}<Badge number={item} size="2.8em" />{/if}
  <div class="who">
    <div class="name"><Name {name} room={22} /></div>
    {#if job}<p><b>{job}.</b> {duty}</p>{/if}
    {#if !item}<p>{isAssigned ? message('sheet.yours') : message('sheet.choose')} <i class="box"></i></p>{/if}
  </div>
  <p class="pile"><b>{pile}</b><br /><span class="kicker">{code}</span></p>
</header>

{#if own?.word}<h2 class="word">{message('sheet.your-word')} <bdi>{own.word}</bdi></h2>{/if}
{#if !own && !areDocuments}
  <p class="words">
    {#each sheets.items as { word }, at (at)}<span>
        <Badge number={at + 1} size="1.5em" /> <bdi>{word}</bdi>
      </span>{/each}
  </p>
{/if}

<div class={['texts', { several: texts.length > 2 && texts.every(isShort) }]}>
  {#each texts as { number, title, text } (number)}
    {const isOwn = $derived(areDocuments ? number === item : texts.length === 1)}
    <section class={{ own: isOwn, short: isShort({ text }) }}>
      <h2>
        {#if areDocuments}<Badge {number} size="1.4em" />{/if}
        <bdi>{title}</bdi>
        {#if isOwn && areDocuments}<span>{message('sheet.own')}</span>{/if}
      </h2>
      <p dir="auto">{text}</p>
    </section>
  {/each}
</div>

{#if counting}
  <div class="counting">
    <section>
      <h2>{message('sheet.count')}</h2>
      <p class="rules">{counting.rules.join(' ')}</p>
      <table>
        <thead>
          <tr>
            <td></td>
            {#each counting.words as word, axis (axis)}<th scope="col" style:color="var(--axis-{axis})">
                <bdi>{word}</bdi>
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each texts as { number } (number)}
            <tr class={{ mine: number === item }}>
              <th scope="row"><Badge {number} size="1.4em" /></th>
              {#each counting.words, axis (axis)}<td></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
    <section>
      <h2>{message('sheet.grid')}</h2>
      <SheetGrid words={counting.words} size={counting.grid} />
    </section>
  </div>
{/if}

{#each sheets.front as part, at (at)}<SheetPartView {part} {item} />{/each}

<style>
  header {
    display: flex;
    gap: 0.8em;
    align-items: center;
    padding-bottom: 0.4em;
    border-bottom: 1pt solid var(--ink);
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .name {
    font-size: 1.5em;
  }
  .box {
    display: inline-block;
    width: 2.4em;
    height: 1.6em;
    margin-top: 0.3em;
    border: 0.75pt solid var(--muted);
    vertical-align: middle;
  }
  .pile {
    text-align: right;
    white-space: nowrap;
  }
  h2 {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-size: 1em;
    break-after: avoid;
  }
  h2 span {
    margin-left: auto;
    white-space: nowrap;
  }
  .word {
    font-size: 1.6em;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.2em;
  }
  .texts {
    display: grid;
    gap: 0.4em 1.2em;
  }
  .several {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .texts section {
    padding: 0.25em 0.5em;
    border: 1.5pt solid transparent;
    border-radius: 0.4em;
  }
  .own.short {
    break-inside: avoid;
  }
  .texts p {
    white-space: pre-line;
  }
  /* Leaded widely, so that words can be ringed. */
  .texts .own {
    border-color: var(--ink);
    line-height: 1.45;
  }
  .counting {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.6em;
    break-inside: avoid;
  }
  .rules {
    font-size: 0.9em;
  }
  table {
    width: 100%;
    margin-top: 0.3em;
    border-collapse: collapse;
    table-layout: fixed;
  }
  thead td {
    width: 2.2em;
  }
  tbody td {
    height: min(1.95em, 8.5mm);
    border: 0.5pt solid var(--muted);
  }
  .mine td {
    border: 1.5pt solid var(--ink);
  }
</style>
