<script lang="ts">
  import type { SceneOf, Treatment } from '../../../src/corpus/findings.ts';
  import type { Shape } from '../../../src/corpus/shape.ts';
  import { cosineOf, finePercent } from '../../../src/corpus/wording.ts';
  import { counted, thousands } from '../../../src/phrases.ts';

  let { scene, treatment }: { scene: SceneOf<'switches'>; treatment: Treatment } = $props();

  const FIGURES: [string, (shape: Shape) => string][] = [
    ['Axes', ({ terms }) => thousands(terms)],
    ['Cells that are not zero', ({ filled }) => thousands(filled)],
    ['Share of zeros', ({ zeros }) => finePercent(zeros)],
    ['Zero vectors', ({ empty }) => thousands(empty)],
    ['Average cosine of a pair', cosineOf],
  ];
  const { effects } = $derived(scene);
  const switches = $derived([
    {
      name: 'Stop words',
      on: treatment.stopWords,
      did: 'dropped',
      would: 'drop words that only carry grammar',
      ...effects.stopWords,
    },
    {
      name: 'Stemming',
      on: treatment.stemming,
      did: 'merged into others',
      would: 'merge the forms of a word',
      ...effects.stemming,
    },
    {
      name: 'Rare words',
      on: treatment.leastDocuments > 1,
      did: `dropped, in under ${thousands(treatment.leastDocuments)} documents`,
      would: 'drop words that few documents have',
      ...effects.leastDocuments,
    },
    {
      name: 'Word pairs',
      on: treatment.pairs,
      did: 'added',
      would: 'add two words side by side as an axis',
      ...effects.pairs,
    },
  ]);
</script>

<div class="halves">
  <div class="column">
    <table>
      <thead><tr><td></td><th class="number">As written</th><th class="number">Now</th></tr></thead>
      <tbody>
        {#each FIGURES as [name, write] (name)}
          {const [plain, now] = $derived([write(scene.plain), write(treatment.shape)])}
          <tr>
            <th scope="row">{name}</th>
            <td class="number">{plain}</td>
            <td class={['number', { changed: now !== plain }]}>{now}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#each [['as written', scene.plain], ['now', treatment.shape]] as const as [when, { commonest }] (when)}
      <div>
        <h2>Commonest terms <span>{when}</span></h2>
        <p class="clamped">{commonest.join(', ') || 'none'}</p>
      </div>
    {/each}
  </div>
  <div class="column">
    {#each switches as { name, on, did, would, count, examples } (name)}
      <div class={['switch', { on }]}>
        <h2>{name} <span>{on ? `${counted(count, 'axis', 'axes')} ${did}` : 'off'}</span></h2>
        <p class="clamped">{on ? examples.join(', ') : `Would ${would}.`}</p>
      </div>
    {/each}
  </div>
</div>

<style>
  .column {
    display: flex;
    flex-direction: column;
    gap: 0.9em;
  }
  td.changed {
    color: var(--accent);
    font-weight: 700;
  }
  .switch {
    min-height: 5em;
    padding: 0.5em 0.8em;
    border-left: 0.2em solid var(--line);
    color: var(--muted);
  }
  .on {
    border-color: var(--accent);
    border-radius: 0 0.4em 0.4em 0;
    background: var(--accent-wash);
    color: inherit;
  }
</style>
