<script lang="ts">
  import { roundsOn, taughtIn } from '../../../src/engine/lesson.ts';
  import { ROUNDS } from '../../../src/engine/rounds/index.ts';
  import { DEFAULT_WINDOW } from '../../../src/engine/rounds/played-words.ts';
  import type { Review } from '../../../src/features/authoring/review.ts';
  import { LONGEST_TEXT, MOST_DOCUMENTS } from '../../../src/model/exercise/limits.ts';
  import type { Exercise, RoundChoice } from '../../../src/model/exercise/schema.ts';
  import { isFirstLesson } from '../../../src/script/step.ts';
  import TextField from '../../forms/TextField.svelte';
  import { local, send, view } from '../view.svelte.ts';
  import { languageName } from './language-name.ts';

  let { review }: { review: Review | undefined } = $props();

  const { exercise } = $derived(view);
  const { rounds } = $derived(exercise);
  const { choice } = $derived(local.stage);

  const set = (changes: Partial<Exercise>) => send({ type: 'set-exercise', changes });
  const setRound = (changes: Partial<RoundChoice>) =>
    set({ rounds: rounds.map((round) => (round === choice ? { ...round, ...changes } : round)) });

  /** Rounds that share their words go on sharing them, since the same students play them. */
  function setWords(typed: string) {
    const words = typed
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean)
      .slice(0, MOST_DOCUMENTS);
    const itemsIn = (round: RoundChoice) => {
      const space = local.lesson.stages.find((stage) => stage.choice === round)?.space;
      return `${(space?.assignable ?? space?.items)?.map((item) => item.id)}`;
    };
    return set({ rounds: rounds.map((round) => (itemsIn(round) === itemsIn(choice) ? { ...round, words } : round)) });
  }

  async function toggle(kind: string, on: boolean) {
    const isKnown = rounds.slice(1).some((round) => round.kind === kind);
    const switched = rounds.map((round, at) => (at > 0 && round.kind === kind ? { ...round, off: !on } : round));
    if (!(await set({ rounds: isKnown ? switched : [...rounds, { kind, unit: false }] }))) return;
    const shown = taughtIn(local.lesson).find((stage) => stage.choice.kind === kind) ?? local.lesson.stages[0];
    await send({ type: 'explore', changes: { stage: shown.id } });
  }
</script>

<section class="card stack" aria-label="Lesson">
  <label class="labelled">Title <TextField value={exercise.title} onedit={(title) => set({ title })} /></label>
  <label class="labelled">
    Opening line <TextField
      value={exercise.summary}
      placeholder="Shown on the first slide"
      onedit={(summary) => set({ summary })}
    />
  </label>
  <label class="labelled">
    Language of the slides, notes and paper
    <select value={view.language.tag} onchange={({ currentTarget }) => set({ language: currentTarget.value })}>
      {#each view.languages as tag (tag)}<option value={tag}>{languageName(tag)}</option>{/each}
    </select>
  </label>
  {#if isFirstLesson(local.lesson)}
    <label class="labelled">
      A sentence to count together
      <TextField
        multiline
        value={exercise.example ?? ''}
        placeholder={review?.sentence}
        onedit={(example) => set({ example })}
      />
    </label>
  {/if}
  <label class="labelled">
    Discussion notes
    <TextField
      multiline
      value={exercise.notes}
      maxlength={LONGEST_TEXT}
      placeholder="For you alone: they appear in the key and beside the last step"
      onedit={(notes) => set({ notes })}
    />
  </label>
  <label class="labelled">
    Exit question
    <TextField
      multiline
      value={exercise.exit.question}
      placeholder={review?.exit}
      onedit={(question) => set({ exit: { ...exercise.exit, question } })}
    />
  </label>
  {#if exercise.exit.question.trim()}
    <label class="labelled">
      Its answer
      <TextField
        multiline
        value={exercise.exit.answer}
        onedit={(answer) => set({ exit: { ...exercise.exit, answer } })}
      />
    </label>
  {/if}
</section>

<section class="card stack" aria-label="Further rounds">
  <h2>Further rounds</h2>
  {#each ROUNDS.filter((round) => !round.handCounted && round.kind !== rounds[0]!.kind) as { kind, name, idea } (kind)}
    {const isOn = $derived(roundsOn(exercise).some((each) => each.kind === kind))}
    {const stage = $derived(isOn ? review?.rounds.find((each) => each.kind === kind) : undefined)}
    <label class="check">
      <input type="checkbox" checked={isOn} onchange={(event) => toggle(kind, event.currentTarget.checked)} />
      <span><b>{name}</b> <span class="muted">{idea}</span></span>
      {#if stage && !stage.plotted}<span class="tag end">on the screen</span>{/if}
    </label>
    {const obstacle = $derived(stage?.obstacle)}
    {#if obstacle}<p class="remark warn small" role="status"><b>{obstacle.text}</b> {obstacle.remedy}</p>{/if}
  {/each}
  {#if choice !== rounds[0] || exercise.pace === 'brief'}
    <label class="labelled">
      What to notice in {local.stage.round.name}
      <TextField
        multiline
        value={choice.moral ?? ''}
        placeholder="Projected once the class has walked"
        onedit={(moral) => setRound({ moral })}
      />
    </label>
  {/if}
  {#if choice !== rounds[0]}
    <label class="check">
      <input type="checkbox" checked={choice.optional} onchange={() => setRound({ optional: !choice.optional })} />
      Teach it only when there is time to spare
    </label>
  {/if}
  {#if local.stage.space.items[0]?.kind === 'word'}
    <label class="labelled">
      The words that students play
      <TextField
        multiline
        value={(local.stage.space.assignable ?? local.stage.space.items).map((item) => item.label).join(', ')}
        onedit={(typed) => setWords(typed)}
      />
    </label>
  {/if}
  {#if local.stage.round.settings?.includes('window')}
    <label class="labelled">
      Window
      <select
        value={choice.window ?? DEFAULT_WINDOW}
        onchange={(event) => setRound({ window: Number(event.currentTarget.value) })}
      >
        {#each new Set([1, 2, 3, 4, 5, 10, choice.window ?? DEFAULT_WINDOW]) as size (size)}<option value={size}>
            {size} on each side
          </option>{/each}
      </select>
    </label>
  {/if}
</section>

<style>
  section {
    flex: none;
  }
  .check {
    align-items: start;
  }
  .check input {
    margin-top: 0.15rem;
  }
</style>
