<script lang="ts">
  import { sum } from 'd3';
  import { listed } from '../../../src/base/format/lists.ts';
  import { clock, counted } from '../../../src/base/format/numbers.ts';
  import { toDrop } from '../../../src/script/fit.ts';
  import { type Script, taughtBefore } from '../../../src/script/script.ts';
  import type { Step } from '../../../src/script/step.ts';
  import { now } from '../../figures/now.ts';
  import { send, view } from '../view.svelte.ts';

  let { script, step }: { script: Script; step: Step } = $props();

  const past = $derived([...taughtBefore(script, step), step]);
  const coming = $derived(script.taught.filter((each) => !past.includes(each)));
  /** In whole minutes, so that the offer does not change under the pointer. */
  const over = $derived.by(() => {
    if (!view.presenting || view.began === null) return 0;
    const left = Math.max(0, step.seconds - (now() - (view.arrived ?? now())) / 1000);
    return Math.floor(((now() - view.began) / 1000 + left + sum(coming, (each) => each.seconds) - script.seconds) / 60);
  });
  const dropped = $derived(over > 1 ? toDrop(past, coming, over * 60) : []);
  const saved = $derived(sum(dropped, (each) => each.seconds));

  function drop() {
    const ids = dropped.map(({ id }) => id);
    const { options } = view;
    void send({
      type: 'set-options',
      changes: { skipped: [...options.skipped, ...ids], dropped: [...options.dropped, ...ids] },
    });
  }
</script>

{#if dropped.length > 0}
  <section class="remark warn stack" aria-label="Running late">
    <p><b>This will run {over} minutes over.</b> To save {clock(saved)}, drop:</p>
    <p class="small">
      {listed(
        dropped.map(({ title }) => title),
        8,
      )}.
    </p>
    <div><button onclick={drop}>Drop {counted(dropped.length, 'step')}</button></div>
  </section>
{/if}

<style>
  section {
    --gap: 0.3rem;
  }
</style>
