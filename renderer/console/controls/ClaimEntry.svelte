<script lang="ts">
  import { verdictOn } from '../../../src/exercise/miscounts.ts';
  import { claimOn } from '../../../src/session/session.ts';
  import { axisName } from '../../../src/text/axis.ts';
  import { local, send, view } from '../view.svelte.ts';

  let { number, label }: { number: number; label: string } = $props();

  const { axes, space } = $derived(local.lesson.stages[0]);
  const claim = $derived(claimOn(view.answers, number, axes.length));
  const saved = $derived(`${number}:${axes.map((_, axis) => claim?.[axis] ?? '')}`);
  let typed = $derived(saved.split(':')[1]!.split(','));
  const verdict = $derived(claim && verdictOn(claim, view.exercise.documents[number - 1]!, axes));
  // One keystroke a box, unless somebody could rightly have counted nine or more.
  const digits = $derived(space.items.some((item) => item.vector.some((count) => count >= 9)) ? 3 : 1);
  const boxes: HTMLInputElement[] = [];

  export function focus(): void {
    boxes[0]?.focus();
  }

  function leave(axis: number) {
    if (axis + 1 < axes.length) boxes[axis + 1]!.focus();
    // Out of the field, so that the clicker works again.
    else boxes[axis]!.blur();
  }

  function oninput(axis: number) {
    const box = boxes[axis]!;
    box.value = box.value.replace(/\D/g, '').slice(-digits);
    typed = typed.with(axis, box.value);
    if (typed.every(Boolean)) void send({ type: 'claim', document: number, counts: typed.map(Number) });
    else if (claim && !typed.some(Boolean)) void send({ type: 'claim', document: number, counts: null });
    if (box.value.length === digits) leave(axis);
  }

  function onkeydown(event: KeyboardEvent, axis: number) {
    if (event.key === 'Backspace' && !typed[axis]) boxes[axis - 1]?.focus();
    if (![' ', ',', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (typed[axis]) leave(axis);
  }
</script>

<div class="stack">
  <div class="line" role="group" aria-label="Count for Doc {number}">
    <span class="muted">{label}</span>
    {#each axes as axis, at (at)}
      <input
        bind:this={boxes[at]}
        value={typed[at]}
        inputmode="numeric"
        aria-label={axisName(axis) || `Axis ${at + 1}`}
        title={axisName(axis)}
        style:border-bottom-color="var(--axis-{at})"
        onfocus={(event) => event.currentTarget.select()}
        oninput={() => oninput(at)}
        onkeydown={(event) => onkeydown(event, at)}
      />
    {/each}
  </div>
  <p aria-live="polite" class={['small', verdict ? ['remark', verdict.right ? 'good' : 'warn'] : 'unseen']}>
    {verdict?.text}
  </p>
</div>

<style>
  .stack {
    --gap: 0.4rem;
  }
  .line {
    gap: 0.3rem;
  }
  span {
    margin-right: auto;
  }
  input {
    flex: none;
    width: 2.5rem;
    min-height: 1.9rem;
    padding: 0;
    border-bottom-width: 3px;
    font-weight: 700;
    text-align: center;
  }
</style>
