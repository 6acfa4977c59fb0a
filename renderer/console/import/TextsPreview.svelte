<script lang="ts">
  import type { Purpose } from '../../../src/app/importing.ts';
  import type { TextsPreview } from '../../../src/app/reader.ts';
  import { counted, thousands, tuple } from '../../../src/base/format/numbers.ts';
  import type { SplitMethod } from '../../../src/features/import/split-strategies.ts';
  import type { SplitChoice } from '../../../src/features/import/split.ts';
  import { MOST_DOCUMENTS } from '../../../src/model/exercise/limits.ts';
  import Sheet from '../controls/Sheet.svelte';
  import { send, view } from '../view.svelte.ts';
  import OfferList from './OfferList.svelte';
  import ReadingNotes from './ReadingNotes.svelte';

  let {
    name,
    purpose,
    preview,
    onclose,
  }: { name: string; purpose: Purpose; preview: TextsPreview; onclose: () => void } = $props();

  const METHODS: Record<SplitMethod, string> = {
    numbered: 'At “Doc 1” headings',
    headings: 'At headings',
    paragraphs: 'At blank lines',
    lines: 'One a line',
    rows: 'One a row',
    files: 'One a file',
  };

  const { table, documents, total } = $derived(preview);
  const fitting = $derived(documents.flatMap((document, index) => (document.tooLong ? [] : index)));
  let chosen = $derived(fitting.slice(0, total > MOST_DOCUMENTS ? 12 : undefined));
  const forFloor = $derived(purpose !== 'corpus');
  const offers = $derived(forFloor ? preview.offers : []);
  let taken = $derived([...offers.keys()]);
  const large = $derived(total > MOST_DOCUMENTS || fitting.length === 0);
  const fits = (already: number) => chosen.length > 0 && already + chosen.length <= MOST_DOCUMENTS;

  function resplit(changes: SplitChoice) {
    const { titleColumn, textColumn, header } = table ?? {};
    void send({ type: 'resplit', choice: { method: preview.method, titleColumn, textColumn, header, ...changes } });
  }

  const toggle = (index: number) =>
    (chosen = chosen.includes(index)
      ? chosen.filter((other) => other !== index)
      : [...chosen, index].sort((a, b) => a - b));
  const accept = (into: 'replace' | 'append') => send({ type: 'accept-texts', chosen, into, offers: [...taken] });
</script>

<Sheet title="{name}: {counted(total, 'document')}" {onclose} width="62rem">
  <div class="stack">
    <ReadingNotes
      decoding={preview.decoding}
      warnings={preview.warnings}
      otherKind={preview.otherKind && 'a class list'}
    />
    <div class="line choices">
      <label class="labelled">
        Split
        <select
          value={preview.method}
          onchange={({ currentTarget }) => resplit({ method: preview.methods[currentTarget.selectedIndex] })}
        >
          {#each preview.methods as method (method)}<option value={method}>{METHODS[method]}</option>{/each}
        </select>
      </label>
      {#if table}
        <label class="labelled">
          Titles
          <select
            value={table.titleColumn ?? -1}
            onchange={({ currentTarget: { selectedIndex } }) =>
              resplit({ titleColumn: selectedIndex === 0 ? null : selectedIndex - 1 })}
          >
            <option value={-1}>None</option>
            {#each table.columns as column, index (index)}<option value={index}>{column}</option>{/each}
          </select>
        </label>
        <label class="labelled">
          Texts
          <select
            value={table.textColumn}
            onchange={({ currentTarget }) => resplit({ textColumn: currentTarget.selectedIndex })}
          >
            {#each table.columns as column, index (index)}<option value={index}>{column}</option>{/each}
          </select>
        </label>
        <label class="check">
          <input type="checkbox" checked={table.header} onchange={() => resplit({ header: !table.header })} /> The first row
          is headings
        </label>
      {/if}
      {#if forFloor}<p class="muted small end">Counts of {preview.counted.join(', ')}</p>{/if}
    </div>
    {#if forFloor && total > MOST_DOCUMENTS}
      <p class="remark">
        A floor holds at most {MOST_DOCUMENTS} documents. Tick the ones to walk, or explore them all as a corpus.
      </p>
    {/if}

    <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
    <ol class={['plain scroll documents', { shared: offers.length > 0 }]} aria-label="Documents" tabindex="0">
      {#each documents as { title, opening, counts, words, tooLong }, index (index)}
        <li>
          <label class="check">
            {#if forFloor}<input
                type="checkbox"
                checked={chosen.includes(index)}
                disabled={tooLong}
                onchange={() => toggle(index)}
              />{/if}
            <span class="muted index">{index + 1}</span>
            <span class="text" dir="auto">
              {#if title}<b>{title}.</b>{/if}
              {opening}
            </span>
            {#if forFloor}
              <span class="facts small">
                {#if tooLong}Too long for a floor{:else}<b>{tuple(counts)}</b><br /><span class="muted">
                    {counted(words, 'word')}
                  </span>{/if}
              </span>
            {/if}
          </label>
        </li>
      {:else}
        <li class="muted">This way there are no documents. Choose another column.</li>
      {/each}
      {#if total > documents.length}<li class="muted">and {thousands(total - documents.length)} more</li>{/if}
    </ol>

    {#if offers.length > 0}<OfferList {offers} bind:taken />{/if}

    {#if preview.totalLeftOut > 0}
      <details>
        <summary>Left out: {counted(preview.totalLeftOut, 'passage')}</summary>
        {#each preview.leftOut as text, index (index)}<p class="muted small" dir="auto">{text}</p>{/each}
      </details>
    {/if}
  </div>

  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    {#if forFloor && !large}
      <button disabled={!fits(view.exercise.documents.length)} onclick={() => accept('append')}>
        {taken.length > 0 ? 'Add only the documents to this exercise' : 'Add to this exercise'}
      </button>
    {/if}
    {#if forFloor}
      <button
        class={{ primary: !large }}
        disabled={!fits(0)}
        data-first={!large || undefined}
        onclick={() => accept('replace')}
      >
        Use {chosen.length === 1 ? 'this document' : `these ${chosen.length} documents`}
      </button>
    {/if}
    {#if !forFloor || large}
      <button class="primary" disabled={total === 0} data-first onclick={() => send({ type: 'accept-corpus' })}>
        Explore as a corpus
      </button>
    {/if}
  {/snippet}
</Sheet>

<style>
  .choices {
    gap: 0.8rem;
    align-items: end;
  }
  .labelled {
    flex: 0 1 13rem;
  }
  .documents {
    max-height: calc(100vh - 22rem);
    min-height: 8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .shared {
    max-height: calc(100vh - 34rem);
  }
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 3.6rem;
    padding: 0.45rem 0.7rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li .check {
    align-items: start;
  }
  li input {
    margin-top: 0.15rem;
  }
  .index {
    min-width: 1.4rem;
    text-align: right;
  }
  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .facts {
    width: 6rem;
    text-align: right;
  }
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
    font-weight: 600;
  }
  details p {
    margin-top: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
