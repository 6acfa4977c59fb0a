<script lang="ts">
  import { fixed } from '../../src/base/format/numbers.ts';
  import type { SlideBlock } from '../../src/script/slide.ts';
  import { chunks } from '../../src/views/paper/booklet.ts';
  import Badge from '../figures/Badge.svelte';
  import Marked from '../figures/Marked.svelte';
  import { writer } from '../figures/language.ts';

  let { block }: { block: SlideBlock & { kind: 'matrix' } } = $props();

  const { columns, axes, rows, places, shaded } = $derived(block);
  const largest = $derived(Math.max(1e-9, ...rows.flatMap(({ values }) => values.map((value) => value ?? 0))));
  // A long matrix stands in several parts, side by side.
  const parts = $derived(chunks(rows, Math.ceil(rows.length / Math.ceil(rows.length / 8))));
  const shade = (value: number | null) =>
    shaded && value && value > 0 ? `${Math.round((45 * value) / largest)}%` : undefined;
  const write = writer();
</script>

<div class="matrix">
  {#each parts as part, side (side)}
    <table>
      <thead>
        <tr>
          <td></td>
          {#each columns as name, axis (axis)}
            <th scope="col">
              <span><Marked pieces={[{ text: `${name}`, axis: axis < axes ? axis : undefined }]} /></span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each part as { item, label, values, marked, strong }, at (at)}
          <tr class={{ strong }}>
            <th scope="row">
              <span class="name">
                {#if item}<Badge number={item} size="1.6em" />{/if}{#if label}<bdi>{label}</bdi>{/if}
              </span>
            </th>
            {#each values as value, column (column)}
              <td class={{ marked: marked?.includes(column), empty: value === null }} style:--shade={shade(value)}>
                {value === null ? (shaded ? '' : '?') : write(fixed(value, places))}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .matrix {
    display: flex;
    gap: 1.4em;
    align-items: start;
    justify-content: safe center;
  }
  table {
    border-spacing: 0.18em;
    white-space: nowrap;
  }
  th {
    padding: 0 0.15em;
    font-weight: 600;
  }
  thead span {
    display: block;
    max-width: 6em;
    padding-bottom: 0.2em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .name {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding-right: 0.2em;
  }
  bdi {
    max-width: 8em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  tbody td {
    min-width: 2.3em;
    padding: 0.05em 0.25em;
    border: 1px solid var(--line);
    border-radius: 0.18em;
    background: color-mix(in srgb, #1f8fc0 var(--shade, 0%), var(--surface));
    font-size: 1.15em;
    font-weight: 600;
    text-align: center;
  }
  tbody:has(:global(.wide)) td {
    height: 1.7em;
  }
  .strong td {
    background: var(--accent-wash);
    font-weight: 700;
  }
  td.empty {
    color: var(--muted);
    font-weight: 400;
  }
  .marked {
    outline: 0.12em solid var(--warn);
  }
</style>
