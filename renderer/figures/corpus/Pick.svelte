<script lang="ts">
  import { documentName } from '../../../src/corpus/wording.ts';
  import type { Helm } from './helm.ts';

  let { index, helm }: { index: number; helm: Helm } = $props();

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
</label>

<style>
  label {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    cursor: pointer;
  }
</style>
