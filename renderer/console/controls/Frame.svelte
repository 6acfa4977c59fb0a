<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Text } from '../../../src/base/format/phrase.ts';

  interface Props {
    title: Text;
    /** A line under the title. */
    detail?: Text;
    /** The body's grid columns. Each child fills its column's height, and scrolls if it has the class `scroll`. */
    columns?: string;
    /** Whether the columns stand one under another in a narrow window. */
    stacks?: boolean;
    tabs?: Snippet;
    /** The main action goes last. */
    actions?: Snippet;
    /** Stands between the header and the columns. */
    above?: Snippet;
    children: Snippet;
  }

  const ONE = 'minmax(0, 1fr)';
  let { title, detail, columns = ONE, stacks = true, tabs, actions, above, children }: Props = $props();
</script>

<div class="frame">
  <header class="line">
    <div class="title">
      <h1 dir="auto">{title}</h1>
      {#if detail}<p class="muted">{detail}</p>{/if}
    </div>
    {@render tabs?.()}
    <div class="actions line">{@render actions?.()}</div>
  </header>
  {@render above?.()}
  <div class={['body', { stacks: stacks && columns !== ONE }]} style:--columns={columns}>{@render children()}</div>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.8rem;
    min-width: 0;
    min-height: 30rem;
    padding: 0.9rem 1.2rem 1.1rem;
  }
  header {
    flex: none;
    gap: 1rem;
    min-height: 3.2rem;
  }
  .title,
  .actions {
    flex: 1 1 0;
    min-width: 0;
  }
  /* Each takes a second line before it is cut short. */
  .title > * {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  h1 {
    width: fit-content;
    max-width: 100%;
  }
  .title p {
    line-height: 1.25;
  }
  .actions {
    justify-content: end;
    min-width: max-content;
  }
  .body {
    display: grid;
    flex: 1 1 0;
    min-height: 0;
    grid-template: minmax(0, 1fr) / var(--columns);
    gap: 1rem;
  }
  @media (width < 64rem) {
    .frame {
      gap: 0.5rem;
      padding: 0.5rem 0.7rem 0.7rem;
    }
    header,
    .actions {
      flex-wrap: wrap;
      gap: 0.3rem 0.5rem;
    }
    /* As tall as two lines, so that the screen keeps still from step to step. */
    .title {
      flex-basis: 12rem;
      align-content: center;
      min-height: 4rem;
    }
    h1 {
      font-size: 1.15rem;
    }
    .actions {
      flex: 0 1 auto;
      min-width: 0;
      margin-left: auto;
    }
    .body {
      gap: 0.6rem;
    }
    .stacks {
      grid-template: none / minmax(0, 1fr);
      grid-auto-rows: max-content;
      overflow-y: auto;
    }
    .stacks > :global(:not(.scroll)) {
      height: 28rem;
    }
  }
</style>
