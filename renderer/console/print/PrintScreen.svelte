<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import Share2 from '@lucide/svelte/icons/share-2';
  import { aboutPages } from '../../../src/app/pack.ts';
  import { listed } from '../../../src/base/format/lists.ts';
  import { counted } from '../../../src/base/format/numbers.ts';
  import type { Options } from '../../../src/model/session/schema.ts';
  import { ABOUT, type Format, type Part } from '../../../src/views/paper/parts.ts';
  import Exported from '../controls/Exported.svelte';
  import Frame from '../controls/Frame.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import { send, view } from '../view.svelte.ts';
  import Preview from './Preview.svelte';

  const SIZES = [
    ['a4', 'A4'],
    ['letter', 'Letter'],
  ] as const;
  const FORMAT_NAMES: Record<Format, string> = { pdf: 'PDF', csv: 'CSV', xlsx: 'Excel', svg: 'SVG', png: 'PNG' };
  const HINTS: Partial<Record<Part, string>> = {
    cards:
      'Print on both sides, or on one and hold back the pages that say to wait. In a lecture, copy the master at the end.',
    slips: 'Print on one side, and cut up. Hand each out only once its team has found its own spot.',
    signs: 'Optional, and not in the count of sheets. Print on one side, and cut along the dashes.',
  };

  const { part: chosen, parts, needed, warnings, progress, failure } = $derived(view.paper);
  const exported = $derived(view.paper.exported?.session === view.id ? view.paper.exported : null);
  const previewed = $derived(view.preview?.fingerprint);
  const offered = $derived(Object.keys(parts) as Part[]);

  /** Each file of a part, and its printed copy, that has been made and would now be different. */
  function staleIn(part: Part): { made: number; stale: string[] } {
    const copies = ([...ABOUT[part].formats, 'print'] as const).filter(
      (form) => parts[part] && view.exported[`${part}.${form}`],
    );
    const stale = copies.filter((form) => view.exported[`${part}.${form}`] !== parts[part]!.fingerprint);
    return { made: copies.length, stale: stale.map((form) => (form === 'print' ? 'printout' : FORMAT_NAMES[form])) };
  }
  function sizeOf(part: Part): string {
    const { pages, estimate } = parts[part] ?? {};
    if (pages) return counted(pages, 'page');
    return estimate ? aboutPages(estimate) : '…';
  }
  const stale = $derived(offered.filter((part) => staleIn(part).stale.length > 0));
  const paper = $derived.by(() => {
    if (!needed) return [];
    const { sheets, cuts, copies, exact } = needed;
    return [
      `${exact ? '' : 'about '}${counted(sheets, 'sheet')} and ${cuts > 0 ? counted(cuts, 'cut') : 'no cuts'}`,
      ...(copies > 0 ? [`${counted(copies, 'copy', 'copies')} of the master`] : []),
    ];
  });
  const detail = $derived(
    [
      view.students.length > 0
        ? `For ${counted(view.students.length, 'student')}`
        : 'No class list, so names are left blank',
      ...paper,
    ].join(' · '),
  );
  const set = (changes: Partial<Options>) => send({ type: 'set-options', changes });
</script>

<Frame title="Print" {detail} columns="24rem minmax(0, 1fr)">
  {#snippet actions()}
    <label class="check">
      <input
        type="checkbox"
        checked={view.options.largePrint}
        onchange={({ currentTarget }) => set({ largePrint: currentTarget.checked })}
      />
      Large print
    </label>
    <Segmented label="Paper size" options={SIZES} value={view.options.paper} onchange={(paper) => set({ paper })} />
    <button onclick={() => send({ type: 'open-sheet', sheet: 'share' })}><Share2 /> Share the lesson…</button>
    <button class="primary" onclick={() => send({ type: 'export-pack' })}><Download /> Export the pack…</button>
  {/snippet}

  <div class="stack scroll">
    <ul class="card plain parts" aria-label="Parts of the pack">
      {#each offered as part (part)}
        {const { made, stale } = $derived(staleIn(part))}
        <li>
          <button aria-pressed={part === chosen} onclick={() => send({ type: 'preview-part', part })}>
            <span class="line">
              {ABOUT[part].name}
              {#if stale.length > 0}
                <span class="tag warn">{stale.length < made ? `${stale.join(', ')} out of date` : 'Out of date'}</span>
              {:else if made > 0}
                <span class="tag good">Up to date</span>
              {/if}
              <span class="end muted small">{part === 'plot' ? 'picture' : sizeOf(part)}</span>
            </span>
            <span class="muted small">{ABOUT[part].use}</span>
          </button>
        </li>
      {/each}
    </ul>

    {#if warnings.length > 0}
      <div class="remark warn stack" role="note">
        {#each warnings as { text, remedy, kind } (kind)}<p><b>{text}</b> {remedy}</p>{/each}
        <div><button onclick={() => send({ type: 'open-screen', screen: 'room' })}>Go to the room</button></div>
      </div>
    {/if}
    <div role="status">
      {#if progress}
        <div class="remark stack">
          <div class="line">
            <span id="making">Making the {`${ABOUT[progress.doing].name}`.toLowerCase()}…</span>
            <button class="end" onclick={() => send({ type: 'cancel-export' })}>Cancel</button>
          </div>
          <progress aria-labelledby="making" max={progress.of} value={progress.done}></progress>
        </div>
      {:else if stale.length > 0}
        <p class="remark warn">
          Changed since you exported or printed: {stale.length === offered.length
            ? 'everything'
            : listed(stale.map((part) => `${ABOUT[part].name}`.toLowerCase()))}. Export the pack again.
        </p>
      {:else if exported}
        <Exported
          subject="The pack"
          {...exported}
          warning={warnings.length > 0 && 'The class cannot stand where it says.'}
          onshow={() => send({ type: 'show-pack' })}
        />
      {/if}
    </div>
  </div>

  <section class="card preview" aria-label="Preview">
    <header class="line">
      <div>
        <h2>{ABOUT[chosen].name}</h2>
        <p class="muted small">{HINTS[chosen] ?? ABOUT[chosen].use}</p>
      </div>
      {#each ABOUT[chosen].formats as format, at (format)}
        <button class={{ end: at === 0 }} onclick={() => send({ type: 'save-part', part: chosen, format })}>
          Save {FORMAT_NAMES[format]}…
        </button>
      {/each}
      <button onclick={() => send({ type: 'print-part', part: chosen })}><Printer /> Print…</button>
    </header>
    {#if view.preview?.part === chosen}
      {#key previewed}<Preview {...view.preview} />{/key}
    {:else}
      <p class="waiting muted" role={failure && 'alert'}>{failure ?? 'Laying out the pages…'}</p>
    {/if}
  </section>
</Frame>

<style>
  .check {
    margin-right: 0.6rem;
  }
  .parts {
    padding: 0.35rem;
  }
  .parts button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 0.5rem 0.7rem;
    text-align: left;
    white-space: normal;
  }
  .parts button[aria-pressed='false']:not(:hover) {
    border-color: transparent;
  }
  .parts .muted {
    font-weight: 400;
  }
  .remark {
    --gap: 0.45rem;
  }
  .preview {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }
  header {
    min-height: 4.9rem;
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  .waiting {
    display: grid;
    place-content: center;
    padding: 2rem;
    background: var(--sunken);
  }
</style>
