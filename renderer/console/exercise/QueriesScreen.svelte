<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { onMount } from 'svelte';
  import { sharingWith } from '../../../src/base/changes.ts';
  import { translated } from '../../../src/base/format/phrase.ts';
  import { shortened } from '../../../src/base/format/strings.ts';
  import { formsOf } from '../../../src/engine/lesson.ts';
  import { type QueryResult, ranking, runQuery, winners } from '../../../src/engine/query.ts';
  import { holdersOf } from '../../../src/engine/teams/teams.ts';
  import { plotFigure, type RankingTable } from '../../../src/script/slide.ts';
  import { overviewFigure, resultFigure } from '../../../src/script/live/result.ts';
  import { matchCalculation, queryCalculation } from '../../../src/script/parts/calculations.ts';
  import { screenFigure } from '../../../src/script/parts/flat-figures.ts';
  import { focusOn, itemMarkers, plotOf, queryLayer } from '../../../src/script/parts/plots.ts';
  import { changeOf, marginNote, originNote, outcomeOf, rankingTable } from '../../../src/script/parts/rankings.ts';
  import { coordinatesIn } from '../../../src/script/parts/spots.ts';
  import Arithmetic from '../../figures/Arithmetic.svelte';
  import Rankings from '../../figures/Rankings.svelte';
  import TextField from '../../forms/TextField.svelte';
  import { aFrameBehind } from '../behind.svelte.ts';
  import PlotCard from '../controls/PlotCard.svelte';
  import ProjectButton from '../controls/ProjectButton.svelte';
  import { local, send, view } from '../view.svelte.ts';
  import ExerciseFrame from './ExerciseFrame.svelte';
  import FinderSheet from './FinderSheet.svelte';
  import { addQuery } from './queries.ts';

  let finding = $state(false);

  const { stage } = $derived(local);
  const forms = $derived(formsOf(local.lesson, stage));
  // The right side is always cosine, so the left takes the round's other measure.
  const raw = $derived({
    ...forms[0],
    name: 'Raw',
    measure: stage.space.measures.find((measure) => measure !== 'cosine') ?? 'distance',
  });
  const unit = $derived({ ...forms[1], name: 'Unit length' });

  const text = $derived(view.explore.query.trim());
  const answer = $derived(text ? runQuery(stage.space, text) : null);
  const selected = $derived(answer?.matches.find((match) => match.item.number === view.explore.item)?.item);
  const change = $derived(answer && changeOf(raw, answer, unit, answer));
  const asked = $derived(stage.queries.map((query) => query.text));
  const suggestions = $derived(
    stage.choice.queries ? [] : view.exercise.suggestions.filter((each) => !asked.includes(each)),
  );

  // Most keys change no ranking, and most changes leave some rows as they were.
  let tables: RankingTable[] = [];
  function tablesFor(result: QueryResult) {
    const made = [
      rankingTable(raw, result, ['score', 'tape']),
      rankingTable(unit, result, stage.space.column ? ['score', 'own'] : ['score', 'angle', 'chord']),
    ];
    return (tables = sharingWith(tables, translated(made)));
  }

  const latest = $derived({ stage, answer, selected });
  const drawn = aFrameBehind(() => latest);
  const figure = $derived.by(() => {
    const { stage, answer, selected } = drawn.current;
    const ranked = answer ? ranking(answer, stage.measure) : [];
    if (!stage.plotted)
      return answer && ranked.length > 0 ? screenFigure(stage, answer, ranked) : overviewFigure(stage);
    const markers = itemMarkers(
      stage,
      stage.space.items,
      view.options.hideNames ? undefined : holdersOf(view.students),
    );
    if (!answer) return plotFigure(plotOf(stage, { markers }));
    const nearest = selected ? [selected] : winners(ranked);
    return resultFigure(
      stage,
      answer,
      plotOf(stage, { markers: selected ? focusOn(markers, nearest) : markers }, queryLayer(stage, answer, nearest)),
    );
  });

  // The screen opens on a query.
  onMount(() => void (!view.explore.query && asked[0] && type(asked[0])));

  const type = (query: string) => send({ type: 'explore', changes: { query } });
  const select = (item: number) =>
    send({ type: 'explore', changes: { item: item === view.explore.item ? null : item } });
</script>

<ExerciseFrame columns="minmax(37rem, 5fr) 6fr">
  {#snippet actions()}<ProjectButton showing="floor" />{/snippet}

  <div class="card scroll stack">
    <div class="line">
      <span class="query">
        <Search /><TextField
          value={view.explore.query}
          onedit={type}
          aria-label="Query"
          placeholder="Type any query"
          data-draft
        />
      </span>
      {#if answer}
        <button class="sum" title="Show the arithmetic" onclick={() => (local.calculation = queryCalculation(answer))}>
          <b>{coordinatesIn(raw, answer.vector) ?? 'Vector'}</b>
        </button>
        {#if !asked.includes(text)}
          <button
            class="icon"
            title="Add to the lesson"
            aria-label="Add this query to the lesson"
            onclick={() => addQuery(text)}
          >
            <Plus />
          </button>
        {/if}
      {/if}
    </div>
    <div class="line wrap chips">
      {#each [...asked, ...suggestions] as query, at (query)}
        <button
          class="chip"
          aria-pressed={query === text}
          title={at < asked.length ? undefined : 'A suggestion'}
          onclick={() => type(query)}
        >
          {#if at >= asked.length}<Sparkles />{/if}<bdi>{shortened(query, 40)}</bdi>
        </button>
      {/each}
      {#if stage.round.handCounted}<button class="quiet chip" onclick={() => (finding = true)}>
          <b>Find more…</b>
        </button>{/if}
    </div>

    {#if !answer}
      <p class="muted empty">Type a query, or pick one, to see who is nearest by distance and by direction.</p>
    {:else if answer.matches.length === 0}
      <p class="remark warn" role="status">{outcomeOf(raw, answer)}</p>
    {:else}
      <div class={['remark', { warn: change }]} role="status">
        {#if change}<p><b>{change}</b></p>{/if}
        <p>Raw: {outcomeOf(raw, answer)} Unit: {outcomeOf(unit, answer)} {answer.remark}</p>
      </div>
      <div class={['rankings', view.room.units]}>
        <Rankings tables={tablesFor(answer)} selected={selected?.number} onselect={select} />
      </div>
      {#if selected}
        {const [near, aligned] = $derived([raw, unit].map((form) => matchCalculation(form, answer, selected)))}
        <section class="calculation" aria-label="Arithmetic">
          <Arithmetic calculation={{ title: near!.title, lines: [...near!.lines, ...aligned!.lines] }} />
        </section>
      {:else}
        <p class="muted small">
          {originNote(answer, ranking(answer, 'cosine'))}
          {marginNote(raw, answer) ?? marginNote(unit, answer)} Select a row to see its arithmetic.
        </p>
      {/if}
    {/if}
  </div>
  <PlotCard {figure} onselect={answer ? (item) => select(item.number) : undefined} />
</ExerciseFrame>

{#if finding}<FinderSheet onclose={() => (finding = false)} />{/if}

<style>
  .card {
    --gap: 0.6rem;
    padding: 0.8rem 0.9rem 0;
  }
  .card > :last-child {
    padding-bottom: 0.7rem;
  }
  .query {
    position: relative;
    flex: 1;
    font-size: 1.15rem;
  }
  .query :global(svg) {
    position: absolute;
    top: 0.5em;
    left: 0.55em;
    color: var(--muted);
  }
  .query :global(input) {
    padding-left: 2.1em;
  }
  .chips {
    gap: 0.3rem;
  }
  .empty {
    margin: auto;
    max-width: 20rem;
    text-align: center;
  }
  .rankings {
    font-size: 0.95rem;
  }
  .imperial {
    --tape: 6em;
  }
  /* With sixty rows above it, the arithmetic would otherwise be out of sight. */
  .calculation {
    position: sticky;
    bottom: 0;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: 0.95rem;
  }
</style>
