<script lang="ts">
  import { MOST_STUDENTS } from '../../../src/model/student/limits.ts';
  import PasteSheet from '../controls/PasteSheet.svelte';
  import { send } from '../view.svelte.ts';

  let { ondone }: { ondone?: () => void } = $props();

  let heads: number | null = $state(null);
  let pasting = $state(false);

  async function count(event: SubmitEvent) {
    event.preventDefault();
    if (await send({ type: 'set-class', names: Array<string>(heads ?? 0).fill('') })) ondone?.();
  }

  function closePaste() {
    pasting = false;
    ondone?.();
  }

  function choose() {
    ondone?.();
    void send({ type: 'choose-files', purpose: 'roster' });
  }
</script>

<div class="sources">
  <section class="stack">
    <h3>Open a roster</h3>
    <p class="muted">From Canvas, Moodle, Blackboard, Google Classroom or a spreadsheet. Only names are kept.</p>
    <button class="primary" onclick={choose}>Open a roster…</button>
  </section>
  <section class="stack">
    <h3>Paste names</h3>
    <p class="muted">From an e-mail, a web page or a column of cells.</p>
    <button onclick={() => (pasting = true)}>Paste names…</button>
  </section>
  <form class="stack" onsubmit={count}>
    <h3><label for="heads">Count heads</label></h3>
    <p class="muted">No names: the sheets are numbered, and students write their own.</p>
    <div class="line">
      <input
        id="heads"
        type="number"
        bind:value={heads}
        min="1"
        max={MOST_STUDENTS}
        required
        placeholder="28"
        data-draft
      />
      <button>Make teams</button>
    </div>
  </form>
</div>

{#if pasting}<PasteSheet purpose="roster" onclose={closePaste} />{/if}

<style>
  .sources {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.8rem;
  }
  .stack {
    --gap: 0.3rem;
  }
  p {
    flex-grow: 1;
    padding-bottom: 0.6rem;
  }
</style>
