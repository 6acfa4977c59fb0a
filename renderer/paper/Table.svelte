<script lang="ts">
  import type { Table } from '../../src/paper/block.ts';
  import Badge from '../figures/Badge.svelte';

  let { table }: { table: Table } = $props();
  const { caption, head, words, rows } = $derived(table);
</script>

{#snippet cell(text: string, column: number, item?: number)}
  <td class={{ number: column >= words, brief: text.length < 9 }}>
    {#if item && column === 0}<Badge number={item} size="1.45em" />{/if}
    <bdi>{text}</bdi>
  </td>
{/snippet}

<table class={{ short: rows.length <= 12 && !rows[0]?.group && words === 1 }}>
  {#if caption}<caption>{caption}</caption>{/if}
  <thead>
    <tr>
      {#each head as text, column (column)}<th class={{ number: column >= words }}>{text}</th>{/each}
    </tr>
  </thead>
  {#each rows as { item, cells, strong, group }, at (at)}
    <tbody class={{ strong, grouped: group, long: group && group.note.length > 1500 }}>
      {#if group}
        <tr>
          <td colspan={head.length}>
            <p class="heading">
              {#if item}<Badge number={item} size="1.45em" />{/if}
              <bdi>{cells[0]}</bdi><span>{cells[1]}</span>
            </p>
            {#if group.note}<p class="note">{group.note}</p>{/if}
          </td>
        </tr>
        {#each group.rows as row, place (place)}
          <tr>
            {#each row as text, column (column)}{@render cell(text, column)}{/each}
          </tr>
        {/each}
      {:else}
        <tr>
          {#each cells as text, column (column)}{@render cell(text, column, item)}{/each}
        </tr>
      {/if}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.95em;
    overflow-wrap: break-word;
  }
  .short,
  tbody:not(.long) {
    break-inside: avoid;
  }
  caption {
    font-weight: 700;
    text-align: left;
  }
  th,
  td {
    padding: 0.2em 0.4em;
    text-align: left;
    vertical-align: baseline;
  }
  :is(th, td):first-child {
    padding-left: 0;
    overflow-wrap: anywhere;
  }
  th {
    border-bottom: 0.75pt solid var(--ink);
    color: var(--muted);
    font-weight: 400;
    overflow-wrap: anywhere;
    vertical-align: bottom;
  }
  td:nth-child(2):not(.number) {
    width: 9.5em;
    font-weight: 600;
  }
  td:nth-child(3):not(.number) {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  tbody {
    border-bottom: 0.5pt solid var(--line);
  }
  .number {
    text-align: right;
  }
  td.number,
  .brief {
    white-space: nowrap;
  }
  .strong,
  .heading {
    font-weight: 700;
  }
  .heading {
    display: flex;
    gap: 0.4em;
    align-items: center;
    margin-top: 0.15em;
  }
  .heading span {
    margin-left: 0.6em;
    font-weight: 400;
    white-space: nowrap;
  }
  .grouped td {
    padding-block: 0.08em;
  }
  .note,
  .grouped tr + tr td:first-child {
    padding-left: 1.85rem;
  }
  .note {
    color: var(--muted);
    white-space: pre-wrap;
  }
</style>
