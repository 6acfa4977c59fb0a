<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { message, type Text } from '../../../src/base/format/phrase.ts';
  import type { TermValue } from '../../../src/engine/matrix/matrix.ts';
  import { BANDS, MOST_DOTS } from '../../../src/features/corpus/cloud.ts';
  import type { Passage as PassageData, ResultOf } from '../../../src/features/corpus/results.ts';
  import { documentName, finePercent } from '../../../src/features/corpus/wording.ts';
  import Cloud from './Cloud.svelte';
  import type { CorpusControls } from './controls.ts';
  import Excerpt from './Excerpt.svelte';
  import Hits from './Hits.svelte';
  import Passage from './Passage.svelte';

  interface Props extends Pick<ComponentProps<typeof Cloud>, 'cloud' | 'fontSize' | 'camera' | 'oncamera' | 'vector'> {
    result: ResultOf<'cloud'>;
    passage: PassageData | null;
    controls?: CorpusControls;
  }

  let { result, passage, controls, cloud, fontSize, camera, oncamera, vector }: Props = $props();

  const pickAll = () => controls?.pick([result.selected!, ...result.neighbours.map(({ index }) => index)], true);
</script>

{#snippet end(name: Text, terms: TermValue[])}
  {#if terms.length > 0}
    <p class="named">
      <span class="faint">{name}</span>
      <Excerpt text={terms.map(({ term }) => term).join(', ')} lines={2} />
    </p>
  {/if}
{/snippet}

<div class="beside">
  <Cloud
    {cloud}
    {result}
    ringed={passage?.index}
    {fontSize}
    {camera}
    {oncamera}
    {vector}
    onpoint={controls && ((pointed) => controls.setOptions({ pointed }))}
    onselect={controls && ((selected) => controls.setOptions({ selected }))}
  />
  <div class="panel">
    {#if !cloud.converged && !passage}<p class="estimate" role="status">{message('cloud.unsettled')}</p>{/if}
    {#if passage}<Passage {passage} lines={result.selected === null ? 14 : 4} {controls} />{/if}
    {#if result.selected !== null}
      <header>
        <h2 class="clipped">
          {message('cloud.nearest', { document: documentName(result.selected) })}
          <span>{message('cloud.by-cosine')}</span>
        </h2>
        {#if controls}<button class="quiet chip" onclick={pickAll}>Pick all</button>{/if}
      </header>
      {#if result.neighbours.length === 0}<p class="faint">{message('cloud.alone')}</p>{/if}
      <Hits label={message('cloud.neighbours')} hits={result.neighbours} {fontSize} {controls} />
    {:else if !passage}
      <div class="topics">
        {#each cloud.topics as { share, positive, negative }, at (at)}
          <div>
            <h2 style:color="var(--axis-{at})">
              {message('topics.topic', { number: at + 1 })}
              <span>{message('cloud.keeps', { share: finePercent(share) })}</span>
            </h2>
            {@render end(message('cloud.high'), positive)}
            {@render end(message('cloud.low'), negative)}
          </div>
        {/each}
        <p class="faint">
          {message('cloud.lost', { share: finePercent(Math.max(0, 1 - cloud.kept)) })}
          {#if cloud.points.length / 3 > MOST_DOTS}{message('cloud.sample', { count: MOST_DOTS })}{/if}
        </p>
        <p class="faint">
          {message('cloud.first')}
          <span class="bands">
            {#each BANDS as colour (colour)}<i style:background={colour}></i>{/each}
          </span>
          {message('cloud.last')}
        </p>
      </div>
    {/if}
  </div>
</div>

<style>
  .panel,
  .topics {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }
  .topics {
    gap: 0.6em;
    margin-block: auto;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .estimate {
    color: var(--warn);
  }
  .faint {
    color: var(--muted);
  }
  .bands {
    display: inline-flex;
    gap: 0.15em;
  }
  i {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
  }
</style>
