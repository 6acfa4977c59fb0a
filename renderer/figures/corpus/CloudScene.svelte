<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Passage as PassageData, SceneOf } from '../../../src/corpus/findings.ts';
  import type { TermValue } from '../../../src/corpus/matrix.ts';
  import { documentName, finePercent } from '../../../src/corpus/wording.ts';
  import { BANDS, MOST_DOTS } from '../../../src/figures/cloud.ts';
  import { thousands } from '../../../src/phrases.ts';
  import Cloud from './Cloud.svelte';
  import type { Helm } from './helm.ts';
  import Hits from './Hits.svelte';
  import Passage from './Passage.svelte';

  interface Props extends Pick<ComponentProps<typeof Cloud>, 'cloud' | 'fontSize' | 'camera' | 'oncamera' | 'vector'> {
    scene: SceneOf<'cloud'>;
    passage: PassageData | null;
    helm?: Helm;
  }

  let { scene, passage, helm, cloud, fontSize, camera, oncamera, vector }: Props = $props();

  const pickAll = () => helm?.pick([scene.selected!, ...scene.neighbours.map(({ index }) => index)], true);
  const words = (terms: TermValue[]) => terms.map(({ term }) => term).join(', ');
</script>

<div class="beside">
  <Cloud
    {cloud}
    {scene}
    ringed={passage?.index}
    {fontSize}
    {camera}
    {oncamera}
    {vector}
    onpoint={helm && ((pointed) => helm.inquire({ pointed }))}
    onselect={helm && ((selected) => helm.inquire({ selected }))}
  />
  <div class="panel">
    {#if passage}<Passage {passage} lines={scene.selected === null ? 14 : 4} {helm} />{/if}
    {#if scene.selected !== null}
      <header>
        <h2 class="clipped">Nearest to {documentName(scene.selected)} <span>by cosine</span></h2>
        {#if helm}<button class="quiet chip" onclick={pickAll}>Pick all</button>{/if}
      </header>
      {#if scene.neighbours.length === 0}<p class="faint">It has no term in common with any other document.</p>{/if}
      <Hits label="Nearest documents" hits={scene.neighbours} {fontSize} {helm} />
    {:else if !passage}
      <div class="topics">
        {#each cloud.topics as { share, positive, negative }, at (at)}
          <div>
            <h2 style:color="var(--axis-{at})">Topic {at + 1} <span>keeps {finePercent(share)}</span></h2>
            {#if positive.length > 0}<p class="clamped"><span class="faint">High:</span> {words(positive)}</p>{/if}
            {#if negative.length > 0}<p class="clamped"><span class="faint">Low:</span> {words(negative)}</p>{/if}
          </div>
        {/each}
        <p class="faint">
          The other {finePercent(Math.max(0, 1 - cloud.kept))} is out of sight, so close dots may be far apart.
          {#if cloud.points.length / 3 > MOST_DOTS}An even sample of {thousands(MOST_DOTS)} is drawn.{/if}
        </p>
        <p class="faint">
          First document
          <span class="bands">
            {#each BANDS as colour (colour)}<i style:background={colour}></i>{/each}
          </span>
          last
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
