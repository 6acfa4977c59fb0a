<script lang="ts">
  import { message } from '../../src/base/format/phrase.ts';
  import type { SheetPart } from '../../src/views/paper/sheet.ts';

  let { part, item }: { part: SheetPart; item: number | null } = $props();
</script>

<section class={part.kind}>
  {#if part.kind === 'votes'}
    <h2>{message('sheet.votes')}</h2>
    <ul>
      {#each part.names as name, at (at)}<li><bdi>{name}</bdi><i></i><i class="second"></i></li>{/each}
    </ul>
  {:else}
    <h2 dir="auto">{part.question}</h2>
    {#if part.kind === 'question'}
      {#each part.choices as choice, at (at)}<p><i></i><bdi>{choice}</bdi></p>{/each}
    {:else if part.kind === 'work'}
      {#if part.given && item}<p class="given" dir="auto">{part.given[item - 1]}</p>{/if}
      <dl>
        {#each part.sums as { label, blank }, at (at)}
          <dt>{label}</dt>
          <dd>
            {#each `${blank}`.split('_') as signs, index (index)}{#if index > 0}<u></u>{/if}{signs}{/each}
          </dd>
        {/each}
      </dl>
    {/if}
  {/if}
</section>

<style>
  section {
    break-inside: avoid;
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: 1em;
  }
  .lines {
    flex: 1;
    min-height: 4.6em;
    border-bottom: 0.5pt solid var(--line);
  }
  ul {
    margin: 0;
    padding: 0 1pt 0 0;
    columns: 2;
    column-gap: 1.6em;
  }
  li {
    padding-bottom: 0.2em;
    break-inside: avoid;
  }
  li,
  .question p {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  li bdi {
    flex: 1;
    line-height: 1.1;
  }
  i {
    flex: none;
    width: 2.2em;
    height: 1.6em;
    border: 0.75pt solid var(--muted);
    border-radius: 0.2em;
  }
  .second {
    border-style: dashed;
  }
  .question i {
    width: 0.95em;
    height: 0.95em;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 0.3em 1em;
    align-items: baseline;
    padding-bottom: 0.5em;
    line-height: 2.1;
  }
  dd {
    white-space: pre-wrap;
  }
  u {
    display: inline-block;
    width: min(3em, 11.5mm);
    margin-inline: 0.15em;
    border-bottom: 0.75pt solid var(--ink);
  }
</style>
