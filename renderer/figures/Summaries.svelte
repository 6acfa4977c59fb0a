<script lang="ts">
  import type { Snippet } from 'svelte';
  import { longDate } from '../../src/base/format/dates.ts';
  import { COLON, joined, SEMICOLON } from '../../src/base/format/lists.ts';
  import { clock } from '../../src/base/format/numbers.ts';
  import { message, type Text } from '../../src/base/format/phrase.ts';
  import { quoted } from '../../src/base/format/strings.ts';
  import type { Summary } from '../../src/views/paper/summary.ts';
  import Badge from './Badge.svelte';
  import VoteTallyView from './VoteTally.svelte';

  let { summaries }: { summaries: Summary[] } = $props();

  type Kind = 'counts' | 'work' | 'votes' | 'tapes' | 'tried' | 'times';
  const has = (kind: Kind) => summaries.some((summary) => summary[kind].length > 0);
  const subjects = $derived([...new Set(summaries.flatMap(({ votes }) => votes.map(({ subject }) => `${subject}`)))]);
</script>

{#snippet item(number: number, label: Text)}
  <span class="item"><span aria-hidden="true"><Badge {number} size="1.45em" /></span> <bdi>{label}</bdi></span>
{/snippet}

{#snippet topic(kind: Kind, heading: Text, body: Snippet<[Summary]>)}
  {#if has(kind)}
    <h3>{heading}</h3>
    <div class="sides">
      {#each summaries as summary, side (side)}
        <div role="group" aria-label="{heading}{COLON}{summary.name}">
          {#if summary[kind].length > 0}{@render body(summary)}{:else}<p class="quiet">
              {message('summary.none')}
            </p>{/if}
        </div>
      {/each}
    </div>
  {/if}
{/snippet}

{#snippet counts(summary: Summary)}
  <table>
    <thead>
      <tr>
        <th>{message('summary.team')}</th><th>{message('summary.claimed')}</th><th>{message('summary.truth')}</th><th>
          {message('summary.verdict')}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each summary.counts as { number, label, claimed, truth, right, verdict } (number)}
        <tr>
          <td>{@render item(number, label)}</td>
          <td class="figure">{claimed}</td>
          <td class="figure">{truth}</td>
          <td class={['prose', right ? 'right' : 'wrong']}>{right ? message('summary.right') : verdict}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#snippet work(summary: Summary)}
  <table>
    <tbody>
      {#each summary.work as { name, right, all, remark }, at (at)}
        <tr>
          <td class="prose">
            {name}{#if remark}<br /><span class="quiet">{remark}</span>{/if}
          </td>
          <td class="figure">{message('summary.right-of', { right, all })}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#snippet tapes(summary: Summary)}
  <table>
    <thead>
      <tr>
        <th>{message('summary.from')}</th><th>{message('summary.to')}</th><th>{message('summary.read')}</th><th>
          {message('summary.truth')}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each summary.tapes as { query, stage, number, label, read, truth, error }, at (at)}
        <tr>
          <td class="prose"><bdi>{quoted(query)}</bdi><br /><span class="quiet">{stage}</span></td>
          <td>{@render item(number, label)}</td>
          <td class="figure">{read}<br /><span class="quiet">{error}</span></td>
          <td class="figure">{truth}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{#snippet tried(summary: Summary)}
  {#each summary.tried as { query, outcomes }, at (at)}
    <div class="entry">
      <p><bdi>{quoted(query)}</bdi></p>
      {#each Map.groupBy(outcomes, (outcome) => `${outcome.text}`) as [text, alike] (text)}
        <p class="quiet">
          {alike.length < outcomes.length
            ? `${joined(
                alike.map(({ stage }) => stage),
                SEMICOLON,
              )}${COLON}`
            : ''}{text}
        </p>
      {/each}
    </div>
  {/each}
{/snippet}

{#snippet times(summary: Summary)}
  <table>
    <thead>
      <tr>
        <th>{message('summary.section')}</th><th>{message('summary.planned')}</th><th>{message('summary.taken')}</th>
      </tr>
    </thead>
    <tbody>
      {#each summary.times as { section, planned, taken }, at (at)}
        <tr>
          <td class="prose">{section}</td>
          <td class="figure">{clock(planned)}</td>
          <td class={['figure', { wrong: taken > planned + 60 }]}>{clock(taken)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<div class="summary" style:--sides={summaries.length}>
  <div class="sides">
    {#each summaries as { name, date, about, headline }, side (side)}
      <div>
        <h2><bdi>{name}</bdi></h2>
        <p class="quiet">{longDate(date)} · {about}</p>
        {#if headline}<p class="headline">{headline}</p>{/if}
      </div>
    {/each}
  </div>

  {@render topic('counts', message('summary.counts'), counts)}
  {@render topic('work', message('summary.by-phone'), work)}

  {#if has('votes')}<h3>{message('summary.votes')}</h3>{/if}
  {#each subjects as subject (subject)}
    <div class="entry">
      <h4><bdi>{subject}</bdi></h4>
      <div class="sides">
        {#each summaries as { name, votes }, side (side)}
          <div class="polls" role="group" aria-label="{subject}{COLON}{name}">
            {#each votes.find((vote) => `${vote.subject}` === subject)?.tallies ?? [] as tally, at (at)}
              <VoteTallyView {tally} />
            {:else}
              <p class="quiet">{message('summary.no-vote')}</p>
            {/each}
          </div>
        {/each}
      </div>
    </div>
  {/each}

  {@render topic('tapes', message('summary.tapes'), tapes)}
  {@render topic('tried', message('summary.tried'), tried)}
  {@render topic('times', message('summary.times'), times)}

  {#if !(['counts', 'work', 'votes', 'tapes', 'tried'] as const).some(has)}
    <p class="headline">
      {message('summary.empty')}
    </p>
  {/if}
</div>

<style>
  .summary {
    overflow-wrap: anywhere;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(var(--sides), minmax(0, 1fr));
    gap: 1.1em;
  }
  .sides > * + * {
    padding-left: 1.1em;
    border-left: 1px solid var(--line);
  }
  h2 {
    font-size: 1.35em;
    line-height: 1.2;
  }
  h3 {
    margin-top: 1.2em;
    padding-bottom: 0.2em;
    border-bottom: 1px solid var(--edge);
    font-size: 1.08em;
    break-after: avoid;
  }
  h4 {
    margin: 0;
    font-size: 1em;
  }
  .quiet,
  th {
    color: var(--muted);
    font-size: 0.92em;
    font-weight: 400;
  }
  .headline {
    margin-top: 0.6em;
    padding: 0.45em 0.7em;
    border-radius: 6px;
    background: var(--accent-wash);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.25em 0.7em 0.25em 0;
    text-align: left;
    vertical-align: baseline;
  }
  tbody tr,
  .entry + .entry {
    border-top: 1px solid var(--line);
  }
  tr,
  .entry {
    break-inside: avoid;
  }
  .entry {
    padding: 0.4em 0;
  }
  .figure,
  .item {
    white-space: nowrap;
  }
  .prose {
    width: 50%;
    overflow-wrap: anywhere;
  }
  .right {
    color: var(--good);
    font-weight: 600;
  }
  .wrong {
    color: var(--warn);
  }
  .polls {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4em 1.2em;
  }
</style>
