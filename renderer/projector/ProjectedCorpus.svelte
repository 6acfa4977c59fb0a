<script lang="ts">
  import { OUTLOOK_WORDS, settingsNote, shapeNote } from '../../src/corpus/wording.ts';
  import { shortened } from '../../src/phrases.ts';
  import { bridge } from '../bridge.ts';
  import Scene from '../figures/corpus/Scene.svelte';
  import SlideFrame, { emFor } from './SlideFrame.svelte';
  import { view } from './view.ts';

  let { width, height }: { width: number; height: number } = $props();

  const outlook = $derived(view.corpusScene?.outlook ?? 'matrix');
  const { heading, explanation } = $derived(OUTLOOK_WORDS[outlook]);
  const treatment = $derived(outlook === 'statistics' ? null : view.corpusTreatment);
  const kicker = $derived(
    [shortened(view.corpus?.name ?? '', 36), treatment && settingsNote(treatment)].filter(Boolean).join(' · '),
  );
  const fontSize = $derived(emFor(width, height) * 0.9);
</script>

<SlideFrame {kicker} {heading} {width} {height}>
  <div style:font-size="{fontSize}px">
    <p>{explanation}</p>
    <Scene {view} {fontSize} oncamera={(camera) => void bridge.send({ type: 'camera', camera })} />
    {#if treatment}<p>{shapeNote(treatment)}</p>{/if}
  </div>
</SlideFrame>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    margin-top: -0.4em;
  }
  p {
    color: var(--muted);
  }
</style>
