<script lang="ts">
  import { secondsLeft, type Timer } from '../../src/app/session/timer.ts';
  import { clock } from '../../src/base/format/numbers.ts';
  import type { Text } from '../../src/base/format/phrase.ts';
  import { unbroken } from '../../src/base/format/strings.ts';
  import type { SlideBlock } from '../../src/script/slide.ts';
  import { letterOf } from '../../src/script/task.ts';
  import Arithmetic from '../figures/Arithmetic.svelte';
  import Marked from '../figures/Marked.svelte';
  import { now } from '../figures/now.ts';
  import Rankings from '../figures/Rankings.svelte';
  import TableView from '../figures/TableView.svelte';
  import Bars from './Bars.svelte';
  import Chips from './Chips.svelte';
  import ChoiceMark from './ChoiceMark.svelte';
  import CountBoxes from './CountBoxes.svelte';
  import Matrix from './Matrix.svelte';
  import TeamCards from './TeamCards.svelte';

  /** Sentences take their size from `--sentence`, and the rest from the text around them. */
  let { block, timer = null }: { block: SlideBlock; timer?: Timer | null } = $props();

  /** A sentence that opens by quoting right-to-left text is not itself right-to-left. */
  const directionOf = (text: Text) => (/^\P{L}*\u2068/u.test(`${text}`) ? undefined : 'auto');
</script>

{#if block.kind === 'lead' || block.kind === 'aside' || block.kind === 'credit'}
  <p class={block.kind} dir={directionOf(block.text)}>{unbroken(block.text)}</p>
{:else if block.kind === 'callout'}
  <p class="callout {block.tone}">{unbroken(block.text)}</p>
{:else if block.kind === 'list'}
  <ul class="list">
    {#each block.lines as line, at (at)}<li>{line}</li>{/each}
  </ul>
{:else if block.kind === 'prose'}
  <div class="prose">
    {#each block.paragraphs as { bullet, runs }, at (at)}
      <p class={{ bullet }} dir="auto">
        {#each runs as { text, style }, index (index)}{#if style === 'bold'}<b>{text}</b>{:else if style}<i>
              {text}
            </i>{:else}{text}{/if}{/each}
      </p>
    {/each}
  </div>
{:else if block.kind === 'formula'}
  <div class="formula">
    {#each block.lines as line, at (at)}<p>{unbroken(line)}</p>{/each}
  </div>
{:else if block.kind === 'passage'}
  <div class="passage">
    {#if block.title.length > 0}<p class="title" dir="auto"><Marked pieces={block.title} /></p>{/if}
    <p dir="auto"><Marked pieces={block.text} /></p>
  </div>
{:else if block.kind === 'choices'}
  <ul class={['choices', { many: block.choices.length > 8 }]}>
    {#each block.choices as { number, label, isItem } (number)}
      <li>
        <ChoiceMark item={isItem && number} letter={letterOf(number)} /><bdi class={{ clipped: isItem }}>{label}</bdi>
      </li>
    {/each}
  </ul>
  {#if block.more}<p class="more">{block.more}</p>{/if}
{:else if block.kind === 'counts'}
  <CountBoxes axes={block.axes} rows={block.rows} />
{:else if block.kind === 'chips'}
  <Chips groups={block.groups} />
{:else if block.kind === 'bars'}
  <Bars series={block.series} rows={block.rows} />
{:else if block.kind === 'calculation'}
  <div class="sums"><Arithmetic calculation={block.calculation} /></div>
{:else if block.kind === 'teams'}
  <TeamCards teams={block.teams} />
{:else if block.kind === 'timer'}
  {#if timer}
    {const left = $derived(Math.ceil(secondsLeft(timer, 'ends' in timer ? now() : 0)))}
    <p class={['timer', { over: left === 0 }]} role="timer">{left === 0 ? block.over : clock(left)}</p>
  {/if}
{:else if block.kind === 'table' || block.kind === 'rankings' || block.kind === 'matrix'}
  <div class={{ tabled: block.kind === 'table', centred: block.kind === 'matrix' }}>
    {#if block.kind === 'table'}<TableView table={block.table} />
    {:else if block.kind === 'rankings'}<Rankings tables={block.tables} />
    {:else}<Matrix {block} />{/if}
    {#if block.more}<p class="more">{block.more}</p>{/if}
  </div>
{/if}

<style>
  .lead,
  .aside,
  .callout,
  .list,
  .prose,
  .formula,
  .passage,
  .choices,
  .sums {
    font-size: var(--sentence);
    line-height: 1.22;
  }
  .lead {
    font-weight: 600;
    text-wrap: pretty;
  }
  .aside,
  .credit,
  .more {
    color: var(--muted);
  }
  .more {
    padding: 0.2em 0.4em 0;
    text-align: right;
  }
  .callout {
    padding: 0.35em 0.55em;
    border-left: 0.2em solid var(--accent);
    border-radius: 0 0.3em 0.3em 0;
    background: var(--accent-wash);
    font-weight: 600;
  }
  .good {
    border-color: var(--good);
    background: var(--good-wash);
  }
  .warn {
    border-color: var(--warn);
    background: var(--warn-wash);
  }
  ul,
  .prose {
    display: grid;
    gap: 0.45em;
    margin: 0;
    padding: 0;
  }
  .list {
    padding-left: 1em;
  }
  .bullet {
    display: list-item;
    margin-inline-start: 1em;
  }
  li::marker,
  .bullet::marker {
    color: var(--twine);
  }
  .choices {
    grid-template-columns: minmax(0, 1fr);
  }
  .choices li {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.2em 0.6em;
    font-size: 0.8em;
  }
  .clipped {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .formula,
  .passage {
    padding: 0.4em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--surface);
  }
  .formula {
    display: grid;
    gap: 0.25em;
    font-weight: 600;
  }
  .passage {
    line-height: 1.4;
  }
  .title {
    font-weight: 700;
  }
  .centred {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
  }
  .tabled {
    max-width: 32em;
  }
  .tabled > :global(.table) {
    --badge: 1.6em;
    :global {
      th,
      td {
        padding: 0 0.3em 0 0.7em;
        white-space: nowrap;
      }
      tbody tr {
        height: 2.05em;
        border-top: 1px solid var(--line);
      }
      tbody th {
        width: 100%;
        max-width: 0;
        padding: 0 0 0 0.3em;
      }
      tbody td {
        font-weight: 600;
      }
      tbody.strong {
        background: var(--warn-wash);
      }
      th bdi {
        overflow: hidden;
        text-overflow: ellipsis;
      }
    }
  }
  .timer {
    color: var(--muted);
    font-size: var(--timer, 2.2em);
    font-weight: 600;
    line-height: 1;
    text-align: var(--align, left);
  }
  .over {
    color: var(--bad);
  }
</style>
