<script lang="ts">
  import { message } from '../../src/base/format/phrase.ts';
  import { shortened } from '../../src/base/format/strings.ts';
  import { chunks } from '../../src/views/paper/booklet.ts';
  import { SLIPS_A_PAGE } from '../../src/views/paper/printing-plan.ts';
  import type { SlipSet } from '../../src/views/paper/slips.ts';
  import Badge from '../figures/Badge.svelte';
  import FloorMap from '../figures/FloorMap.svelte';

  let { sets, large, code }: { sets: SlipSet[]; large: boolean; code: string } = $props();
  const size = { width: 134, height: 140 };

  const all = $derived(sets.flatMap(({ heading, chart, slips }) => slips.map((slip) => ({ heading, chart, ...slip }))));
</script>

{#each chunks(all, large ? SLIPS_A_PAGE.large : SLIPS_A_PAGE.usual) as page, at (at)}
  <div class={['page tiled', { large }]}>
    {#each page as { heading, chart, item, label, axes, twine, advice }, place (place)}
      <article>
        <div class="slip">
          <header>
            <Badge number={item} size="2.3em" />
            <b class="who"><bdi>{shortened(label, 50)}</bdi></b>
            <span class="kicker">{code}</span>
          </header>
          <h2>{heading}</h2>
          <div class="body">
            <div class="figures">
              <table>
                <tbody>
                  {#each axes as way, axis (axis)}
                    <tr>
                      <th style:color="var(--axis-{axis})"><bdi>{way.name}</bdi></th>
                      <td class="value">{way.value}</td>
                      <td>{way.length}</td>
                    </tr>
                  {/each}
                  {#if twine}<tr><th colspan="2">{message('spot.twine')}</th><td>{twine}</td></tr>{/if}
                </tbody>
              </table>
              <p class="advice">{advice}</p>
            </div>
            <FloorMap {...chart} {size} focus={item} small />
          </div>
        </div>
      </article>
    {/each}
  </div>
{/each}

<style>
  article {
    width: 50%;
    min-height: calc(var(--height) / 4);
    padding: 3mm 0 1mm;
    border-bottom: var(--cut);
    break-inside: avoid;
  }
  .page:not(.large) article:nth-child(odd) {
    padding-right: 3mm;
    border-right: var(--cut);
  }
  .page:not(.large) article:nth-child(even) {
    padding-left: 4mm;
  }
  .large article {
    width: 100%;
    min-height: calc(var(--height) / 2);
    padding-top: 6mm;
  }
  .large .slip {
    zoom: 1.9;
  }
  .slip {
    font-size: 10pt;
    line-height: 1.2;
  }
  header {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .who {
    flex: 1;
    min-width: 0;
    font-size: 1.15em;
  }
  .kicker {
    font-weight: 400;
  }
  .body {
    display: flex;
    gap: 0.4em;
  }
  .figures {
    flex: 1;
    min-width: 0;
  }
  h2 {
    margin: 0.3em 0 0.25em;
    font-size: 1em;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr {
    border-top: 0.5pt solid var(--line);
  }
  th {
    padding: 0.22em 0.3em 0.22em 0;
    font-weight: 400;
    text-align: left;
    /* A length gives way between its words before a name is broken. */
    max-width: 6.5em;
    overflow-wrap: break-word;
  }
  td {
    padding: 0;
    font-weight: 700;
    text-align: right;
    overflow-wrap: normal;
  }
  .value {
    padding-right: 0.5em;
    font-weight: 400;
  }
  .advice {
    margin-top: 0.3em;
    font-size: 0.88em;
  }
</style>
