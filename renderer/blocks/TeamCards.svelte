<script lang="ts">
  import type { Text } from '../../src/base/format/phrase.ts';
  import Badge from '../figures/Badge.svelte';

  let { teams }: { teams: { item: number; title: Text; lines: Text[] }[] } = $props();
  // Short cards can stand in more rows, which leaves their titles whole.
  const rows = $derived(teams.every((team) => team.lines.length <= 2) ? 4 : teams.length <= 6 ? 2 : 3);
  const columns = $derived(teams.length > 24 ? 5 : Math.min(4, Math.max(2, Math.ceil(teams.length / rows))));
</script>

<ul style:--columns={columns} class={{ dense: teams.length > 12 }}>
  {#each teams as { item, title, lines } (item)}
    <li>
      <p class="title"><Badge number={item} size="1.6em" /><bdi>{title}</bdi></p>
      {#each lines as line, at (at)}<p class="line"><bdi>{line}</bdi></p>{/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.7em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.55em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: var(--surface);
  }
  .dense {
    gap: 0.25em 0.5em;
    line-height: 1.15;
  }
  .dense li {
    padding: 0.1em 0.4em;
  }
  .title {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-weight: 700;
  }
  .line {
    padding-left: 2em;
  }
  .title bdi,
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
