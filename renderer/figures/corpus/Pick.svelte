<script lang="ts">
  import { documentName } from '../../../src/corpus/wording.ts';
  import type { Helm } from './helm.ts';

  let { index, helm, named = false }: { index: number; helm: Helm; named?: boolean } = $props();

  async function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    await helm.pick([index], currentTarget.checked);
    // A full floor refuses the pick.
    currentTarget.checked = helm.isPicked(index);
  }
</script>

<label title="Pick for the floor">
  <input
    type="checkbox"
    aria-label="Pick {documentName(index)} for the floor"
    checked={helm.isPicked(index)}
    {onchange}
  />
  {#if named}Pick{/if}
</label>

<style>
  label {
    display: flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-width: 24px;
    height: 24px;
    cursor: pointer;
  }
</style>
