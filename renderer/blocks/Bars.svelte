<script lang="ts">
  import type { Text } from '../../src/base/format/phrase.ts';
  import type { Bar } from '../../src/script/slide.ts';
  import ChoiceMark from './ChoiceMark.svelte';

  let { series, rows }: { series: Text[]; rows: Bar[] } = $props();
  // The last series is the darkest.
  const toneOf = (at: number) => `tone-${series.length - 1 - at}`;
  const widest = $derived(Math.max(1e-9, ...rows.flatMap(({ values }) => values.map(({ size }) => size))));
</script>

<div class="bars">
  <p class="legend">
    {#each series as name, at (at)}<span>
        {#if series.length > 1}<i class={toneOf(at)}></i>{/if}{name}
      </span>{/each}
  </p>
  <ul>
    {#each rows as { item, letter, label, values, strong }, row (row)}
      <li class={{ strong }}>
        <span><ChoiceMark {item} {letter} /></span>
        <bdi class={{ worded: letter }}>{label}</bdi>
        <span class="values">
          {#each values as { size, label: amount }, at (at)}
            <span class="value">
              <i class={toneOf(at)} style:--share={size / widest}></i><span class="unseen">{series[at]}</span>{amount}
            </span>
          {/each}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    justify-content: end;
    color: var(--muted);
  }
  .legend i {
    display: inline-block;
    width: 0.9em;
    margin-right: 0.3em;
    vertical-align: -0.1em;
  }
  ul {
    display: grid;
    grid-template-columns: auto fit-content(52%) minmax(0, 1fr);
    gap: 0.15em 0.5em;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: 1.9em;
    padding: 0.1em 0.4em;
    border-radius: 0.35em;
  }
  .strong {
    background: var(--good-wash);
    box-shadow: inset 0.2em 0 var(--good);
    font-weight: 700;
  }
  .worded {
    font-size: var(--sentence);
    line-height: 1.1;
  }
  bdi:not(.worded) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .value {
    position: relative;
    display: flex;
    gap: 0.35em;
    align-items: center;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  i {
    flex: none;
    width: max(2px, calc(var(--share) * (100% - 2.6em)));
    height: 0.9em;
    border-radius: 0.12em;
    background: var(--accent);
    transition: width calc(var(--travel) / 2);
  }
  .tone-1 {
    background: repeating-linear-gradient(135deg, var(--accent) 0 0.1em, var(--accent-wash) 0 0.25em);
  }
  .tone-2 {
    background: var(--line);
    box-shadow: inset 0 0 0 0.05em var(--edge);
  }
</style>
