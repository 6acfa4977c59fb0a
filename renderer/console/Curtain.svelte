<script lang="ts">
  import { send } from './view.svelte.ts';

  let { onlift }: { onlift: () => void } = $props();
</script>

<main class="stack">
  <h1>Presenting</h1>
  <p class="muted">
    There is one display, which may be a mirrored projector, so your notes and the answers are out of sight.
  </p>
  <div class="line">
    <button onclick={onlift}>The class cannot see this: show the console</button>
    <button class="primary" onclick={() => send({ type: 'end' })}>End <kbd>Esc</kbd></button>
  </div>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    align-items: center;
    justify-content: center;
    padding: 2rem;
    text-align: center;
  }
</style>
