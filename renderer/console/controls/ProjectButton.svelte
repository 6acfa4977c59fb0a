<script lang="ts">
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import MonitorUp from '@lucide/svelte/icons/monitor-up';
  import { send, view } from '../view.svelte.ts';

  let { showing }: { showing: 'floor' | 'corpus' } = $props();
  const on = $derived(view.showing === showing);
</script>

<button
  class={{ primary: !on }}
  title={on || showing === 'corpus'
    ? undefined
    : 'The projector follows this screen, answers and all. To reveal them step by step, use Teach.'}
  onclick={() => send({ type: 'project', showing: on ? 'script' : showing })}
>
  {#if on}
    <MonitorOff /> {view.presenting ? 'Back to the script' : 'Stop projecting'}
  {:else}
    <MonitorUp /> {showing === 'floor' ? 'Project, with answers' : 'Project'}
  {/if}
</button>
