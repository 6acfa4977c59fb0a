<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { counted } from '../../../src/base/format/numbers.ts';
  import { dateAndTime } from '../../dates.ts';
  import Marked from '../../figures/Marked.svelte';
  import { send, view } from '../view.svelte.ts';
  import ExerciseFrame from './ExerciseFrame.svelte';
  import { languageName } from './language-name.ts';

  const SHELVES = {
    own: 'Your own',
    exercises: 'The course begins with any one of these',
    lessons: 'It goes on in this order',
    languages: 'The first lesson, in other languages',
  };
  const shelves = $derived(Map.groupBy(view.library, (entry) => entry.shelf));
</script>

<ExerciseFrame>
  {#snippet actions()}
    <button class="quiet" onclick={() => send({ type: 'open-sheet', sheet: 'bin' })}>Bin…</button>
    <button onclick={() => send({ type: 'export-exercise' })}>Export this one…</button>
    <button class="primary" onclick={() => send({ type: 'choose-files', purpose: 'texts' })}><FileUp /> Open…</button>
  {/snippet}

  <div class="scroll stack">
    {#each shelves as [shelf, entries] (shelf)}
      <h2>{SHELVES[shelf]}</h2>
      <ul class="plain">
        {#each entries as { id, name, edited, summary, course, opening, documents, axes, language, isDefault, inUse }, at (id)}
          <li class="card stack">
            <h3 class="line">
              {#if shelf === 'lessons'}<span class="muted">{at + 2}</span>{/if}
              <bdi lang={language}>{name}</bdi>
              {#if language}<span class="tag">{languageName(language)}</span>{/if}
              {#if inUse}<span class="tag end">In this session</span>{/if}
            </h3>
            {#if shelf === 'own'}
              <p dir="auto">{opening}</p>
              {#if edited !== null}<p class="muted small">Edited {dateAndTime(edited)}</p>{/if}
            {:else}
              <p lang={language}>{summary}</p>
              {#if course}
                <p class="small"><span class="muted">Teaches</span> {course.teaches}</p>
                <p class="small"><span class="muted">Needs</span> {course.needs}</p>
              {/if}
            {/if}
            {#if axes.length > 0}
              <p class="line wrap small muted">
                {counted(documents, 'document')}
                {#each axes as text, axis (axis)}<span><Marked pieces={[{ text, axis }]} /></span>{/each}
              </p>
            {/if}
            <div class="line actions">
              <button aria-label="Use {name}" onclick={() => send({ type: 'use-from-library', id })}>Use</button>
              {#if isDefault}
                <span class="tag good">New sessions start with this</span>
              {:else if shelf !== 'lessons'}
                <button class="quiet chip" onclick={() => send({ type: 'make-default', id })}>
                  Start new sessions with this
                </button>
              {/if}
              {#if shelf === 'own'}
                <button
                  class="icon end"
                  aria-label="Delete {name}"
                  title="Delete"
                  onclick={() => send({ type: 'remove-from-library', id })}
                >
                  <Trash2 />
                </button>
              {/if}
            </div>
          </li>
        {/each}
      </ul>
    {/each}
    <p class="muted small">The built-in exercises never change. Your first edit to one puts your version here.</p>
  </div>
</ExerciseFrame>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
    gap: 0.7rem;
    margin-bottom: 0.6rem;
  }
  li {
    --gap: 0.35rem;
    overflow-wrap: anywhere;
  }
  .actions {
    margin-top: auto;
    padding-top: 0.3rem;
  }
</style>
