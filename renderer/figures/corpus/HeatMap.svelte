<script lang="ts">
  import { range } from 'd3';
  import { BETWEEN_NUMBERS, joined } from '../../../src/base/format/lists.ts';
  import { message } from '../../../src/base/format/phrase.ts';
  import { quoted } from '../../../src/base/format/strings.ts';
  import { excerptOf } from '../../../src/features/corpus/excerpt.ts';
  import { type heatMapLayout, matrixInSight, shadeOf, SHADES } from '../../../src/features/corpus/heat-map.ts';
  import type { ResultOf } from '../../../src/features/corpus/results.ts';
  import type { Shape } from '../../../src/features/corpus/shape.ts';
  import { documentName, scoreWriter } from '../../../src/features/corpus/wording.ts';
  import { lineOf, textWidth } from '../../../src/views/figures/lettering.ts';
  import type { Size } from '../../../src/views/figures/screen.ts';

  interface Props {
    result: ResultOf<'matrix'>;
    shape: Shape;
    size: Size;
    fontSize: number;
    layout: ReturnType<typeof heatMapLayout>;
    selected?: number;
    onselect?: (index: number) => void;
  }

  let { result, shape, size, fontSize, layout, selected, onselect }: Props = $props();

  const { left, right, top, cellWidth, cellHeight } = $derived(layout);
  const { hot } = $derived(shape);
  const { firstRow, firstColumn, terms, rows } = $derived(matrixInSight(result, shape, layout));
  const found = $derived(terms.indexOf(result.found));
  const indent = $derived((textWidth(`${documentName(rows.at(-1)?.index ?? 0)}`) + 0.8) * fontSize);
  const write = (value: number) => `${scoreWriter([value])(value)}`;
  const fit = (text: string, pixels: number) => excerptOf(text, pixels / fontSize);
  const columns = $derived({ from: firstColumn + 1, to: firstColumn + terms.length });
  const cellsText = (cells: ArrayLike<number>) =>
    joined(
      terms.map((term, column) => cells[column] !== 0 && `${term} ${write(cells[column]!)}`),
      BETWEEN_NUMBERS,
    ) || message('corpus-matrix.all-zero');
</script>

<svg
  data-figure="Heat map"
  width={size.width}
  height={size.height}
  viewBox="0 0 {size.width} {size.height}"
  font-size={fontSize}
  role="img"
  aria-label={String(
    message('corpus-matrix.summary', { firstRow: firstRow + 1, lastRow: firstRow + rows.length, ...columns }),
  )}
>
  <g class="muted-text" transform="translate({fontSize * 0.3},{fontSize * 1.2})">
    <text>{message('corpus-matrix.terms', columns)}</text>
    <text y={fontSize * 1.9}>0</text>
    <path d="M{fontSize},{fontSize * 1.05}h{fontSize}v{fontSize}h{-fontSize}z" />
    {#each range(SHADES) as shade (shade)}
      <rect class="shade-{shade}" x={(shade + 2) * fontSize} y={fontSize * 1.05} width={fontSize} height={fontSize} />
    {/each}
    <text x={(SHADES + 2.4) * fontSize} y={fontSize * 1.9}>{write(hot)}+</text>
  </g>
  <text class="muted-text" x={right + 1.2 * fontSize} y={top - 0.4 * fontSize}>
    {message('corpus-matrix.top-terms')}
  </text>
  {#each terms as term, column (column)}
    <text
      class={{ name: column === found }}
      transform="translate({left + (column + 0.6) * cellWidth},{top - 0.4 * fontSize}) rotate(-58)"
    >
      {lineOf(term, 7).text}
    </text>
  {/each}
  {#each rows as { index, label, terms: heaviest, cells }, row (row)}
    {const baseline = $derived(cellHeight / 2 + 0.34 * fontSize)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (The Document field does the same.) -->
    <g
      class={{ selectable: onselect }}
      transform="translate(0,{top + row * cellHeight})"
      onclick={() => onselect?.(index)}
    >
      <rect class={['band', { on: index === selected }]} width={size.width} height={cellHeight} />
      <text class="name" x={fontSize * 0.3} y={baseline}>{documentName(index)}</text>
      <text x={indent} y={baseline}>{fit(label, left - indent)}</text>
      {#each terms as term, column (column)}
        {const value = $derived(cells[column]!)}
        {#if value > 0}
          {const shade = $derived(shadeOf(value, hot))}
          {const x = $derived(left + column * cellWidth)}
          <rect class="shade-{shade}" {x} width={cellWidth} height={cellHeight}>
            <title>
              {message('corpus-matrix.cell', {
                term: quoted(term),
                document: documentName(index),
                value: write(value),
              })}
            </title>
          </rect>
          {#if Number.isInteger(value) && value < 1000}
            <text class={['count', { light: shade > 2 }]} x={x + cellWidth / 2} y={baseline}>{value}</text>
          {/if}
        {/if}
      {/each}
      <text class="heaviest" x={right + 1.2 * fontSize} y={baseline}>
        {fit(heaviest.join(', '), size.width - right - 1.2 * fontSize)}
      </text>
    </g>
  {/each}
  <path
    d={range(rows.length + 1)
      .map((row) => `M${left},${top + row * cellHeight}H${right}`)
      .concat(
        range(terms.length + 1).map((column) => `M${left + column * cellWidth},${top}v${rows.length * cellHeight}`),
      )
      .join('')}
  />
  {#if found >= 0}
    <path class="found" d="M{left + found * cellWidth},{top}h{cellWidth}v{rows.length * cellHeight}h{-cellWidth}z" />
  {/if}
</svg>
<ul class="unseen" aria-label={String(message('corpus-matrix.rows'))}>
  {#each rows as { index, label, terms: heaviest, cells }, row (row)}
    <li>
      {message('corpus-matrix.row', {
        document: documentName(index),
        label,
        terms: heaviest.join(', '),
        cells: cellsText(cells),
      })}
    </li>
  {/each}
</ul>

<style>
  svg {
    display: block;
    fill: var(--ink);
    direction: ltr;
    font-variant-numeric: normal;
    forced-color-adjust: none;
  }
  ul {
    top: 0;
    margin: 0;
  }
  path {
    fill: none;
    stroke: var(--line);
    pointer-events: none;
  }
  .found {
    stroke: var(--ink);
    stroke-width: 0.1em;
  }
  .muted-text {
    fill: var(--muted);
  }
  .name {
    font-weight: 700;
  }
  .heaviest {
    fill: var(--accent);
  }
  .count {
    text-anchor: middle;
    pointer-events: none;
  }
  .light {
    fill: var(--on-accent);
  }
  .selectable {
    cursor: pointer;
  }
  .band {
    fill: var(--sunken);
    fill-opacity: 0;
  }
  .selectable:hover .band {
    fill-opacity: 1;
  }
  .band.on {
    fill: var(--warn-wash);
    fill-opacity: 1;
  }
  .shade-0 {
    fill: color-mix(in srgb, var(--accent) 14%, var(--surface));
  }
  .shade-1 {
    fill: color-mix(in srgb, var(--accent) 28%, var(--surface));
  }
  .shade-2 {
    fill: color-mix(in srgb, var(--accent) 44%, var(--surface));
  }
  .shade-3 {
    fill: color-mix(in srgb, var(--accent) 80%, var(--surface));
  }
  .shade-4 {
    fill: var(--accent);
  }
</style>
