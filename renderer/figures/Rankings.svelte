<script lang="ts">
  import type { Text } from '../../src/base/format/phrase.ts';
  import type { RankingTable } from '../../src/script/slide.ts';
  import { identity } from '../../src/views/figures/identity.ts';
  import { textWidth } from '../../src/views/figures/lettering.ts';
  import Badge from './Badge.svelte';

  interface Props {
    /** One ranking, or two with lines joining each item's places. */
    tables: RankingTable[];
    selected?: number | null;
    onselect?: (item: number) => void;
  }

  let { tables, selected = null, onselect }: Props = $props();

  const paired = $derived(tables.length > 1);
  // A badge says as much as "Doc 3", which gives way when the columns need its room.
  const tight = $derived(
    tables.some((table) => table.columns.length > (paired ? 1 : 2) || (paired && table.columns[0]?.id === 'tape')),
  );
  const height = $derived(Math.max(...tables.map((table) => table.rows.length)));
  // The eye cannot follow so many rows past each other, and moving them would hold up the typing.
  const long = $derived(height > 20);
  /** A column widens for its heading, which is longer in some languages. */
  const roomFor = (heading: Text) => `${textWidth(`${heading}`) + 0.25}em`;
  const placeIn = (table: RankingTable | undefined, item: number) =>
    table?.rows.findIndex((row) => row.item === item) ?? -1;
  const joins = $derived(
    (paired ? tables[0]!.rows : [])
      .map((row, from) => ({ item: row.item, from, to: placeIn(tables[1], row.item), first: row.rank === 1 }))
      .filter((join) => join.to >= 0),
  );
</script>

<div class={['rankings', { paired, long }]} style:--rows={height} style:--rank={height > 9 ? '1.4em' : undefined}>
  {#each tables as table, side (side)}
    {#if side === 1}
      <svg viewBox="0 0 10 {height}" preserveAspectRatio="none" aria-hidden="true">
        {#each joins as { item, from, to, first } (item)}
          {const d = $derived(`M0 ${from + 0.5} C5 ${from + 0.5} 5 ${to + 0.5} 10 ${to + 0.5}`)}
          <!-- The style is what glides, and the attribute is what Safari draws. -->
          <path
            {d}
            style:d={`path("${d}")`}
            stroke={identity(item).colour}
            class={{ strong: selected ? item === selected : first || to === 0 }}
          />
        {/each}
      </svg>
    {/if}
    <section style:flex-grow={table.columns.length + 2}>
      {#if table.heading}<p class="heading">{table.heading}</p>{/if}
      <div class="columns" aria-hidden="true">
        {#each table.columns as { id, heading } (id)}<span
            class="cell"
            data-column={id}
            style:--heading={roomFor(heading)}
          >
            {heading}
          </span>{/each}
      </div>
      <ol aria-label={`${table.heading || table.columns[0]?.heading}`}>
        {#each table.rows as row, at (long ? -at : row.item)}
          {const before = $derived(side === 1 ? placeIn(tables[0], row.item) : -1)}
          <li style:--at={at} style:--from={before < 0 || long ? at : before} data-item={row.item}>
            <svelte:element
              this={onselect ? 'button' : 'div'}
              class={['row', { first: row.rank === 1 }]}
              role={onselect && 'button'}
              aria-pressed={onselect && row.item === selected}
              onclick={onselect && (() => onselect(row.item))}
            >
              <span class="rank">{row.rank}</span>
              {#if !row.unplayed}<Badge number={row.item} size="1.6em" />{/if}
              <span class={['name', { unseen: tight && row.numbered }]} dir="auto">
                {paired ? row.label : row.title || row.label}
              </span>
              {#each row.cells as cell, column (column)}
                {const { id, heading } = $derived(table.columns[column]!)}
                <span class="cell" data-column={id} style:--heading={roomFor(heading)}>
                  <span class="unseen">{heading}</span>
                  {cell}
                </span>
              {/each}
            </svelte:element>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .rankings {
    --row: 2.05em;
    display: flex;
    align-items: end;
  }
  section {
    flex-basis: 0;
    min-width: 0;
  }
  .heading {
    padding-left: 0.4em;
    font-weight: 700;
    line-height: 1.15;
  }
  .columns {
    display: flex;
    justify-content: end;
    padding: 0.1em 0.4em 0.2em;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }
  ol {
    position: relative;
    height: calc(var(--rows) * var(--row));
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: absolute;
    inset-inline: 0;
    height: var(--row);
    translate: 0 calc(var(--at) * 100%);
    transition: translate var(--travel) ease-in-out;
    animation: arrive calc(var(--travel) * 1.3) ease-in-out;
  }
  .long li {
    position: static;
    translate: none;
    content-visibility: auto;
    animation: none;
  }
  .long path {
    transition: none;
  }
  @keyframes arrive {
    0%,
    20% {
      translate: 0 calc(var(--from) * 100%);
    }
  }
  .row {
    all: unset;
    box-sizing: border-box;
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    height: calc(100% - 2px);
    margin-top: 1px;
    padding: 0 0.4em;
    border-radius: 0.35em;
  }
  .row.first {
    background: var(--accent-wash);
    font-weight: 700;
  }
  .row[aria-pressed] {
    cursor: pointer;
  }
  .row[aria-pressed]:hover {
    background: var(--sunken);
  }
  .row[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .row:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .rank {
    flex: none;
    min-width: var(--rank, 1.05em);
    margin-right: 0.15em;
    color: var(--muted);
  }
  .name {
    min-width: 0;
    margin-left: 0.35em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name + .cell {
    margin-left: auto;
  }
  .cell {
    flex: none;
    width: 3.7em;
    min-width: var(--heading);
    text-align: right;
    white-space: nowrap;
  }
  .cell[data-column='distance'] {
    width: 4.4em;
  }
  .cell[data-column='angle'] {
    width: 3.4em;
  }
  .cell[data-column='own'] {
    width: 3.6em;
  }
  .cell[data-column='tape'],
  .cell[data-column='read'] {
    width: var(--tape, 4em);
  }
  .name + .cell[data-column] {
    width: auto;
    min-width: 0;
    padding-left: 0.4em;
  }
  svg {
    flex: none;
    width: 2.4em;
    height: calc(var(--rows) * var(--row));
    overflow: visible;
    animation: appear calc(var(--travel) * 1.6) ease-in;
  }
  @keyframes appear {
    0%,
    60% {
      opacity: 0;
    }
  }
  path {
    fill: none;
    stroke-width: 0.08em;
    opacity: 0.5;
    vector-effect: non-scaling-stroke;
    transition: d var(--travel) ease-in-out;
  }
  path.strong {
    stroke-width: 0.16em;
    opacity: 1;
  }
</style>
