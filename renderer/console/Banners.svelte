<script lang="ts">
  import { dateAndTime } from './dates.ts';
  import { send, view } from './view.svelte.ts';
</script>

{#if view.unsaved}
  <div class="remark bad line" role="alert">
    <p>
      <b>Not saved.</b>
      {view.unsaved} You can go on teaching, but changes last only while the app is open, or until saving works again.
    </p>
    <button class="end" onclick={() => send({ type: 'export-session', id: view.id, names: true })}>
      Save a copy, with names…
    </button>
  </div>
{/if}
{#if view.damage}
  {const { backup } = $derived(view.damage)}
  <div class="remark warn line" role="alert">
    <p>
      <b>Your saved sessions were damaged.</b> The file has been set aside in the data folder, not deleted.
      {backup === null ? 'There is no backup to restore.' : `The latest backup is from ${dateAndTime(backup)}.`}
    </p>
    <span class="end line">
      {#if backup !== null}<button class="primary" onclick={() => send({ type: 'restore-backup', accept: true })}>
          Restore the backup
        </button>{/if}
      <button onclick={() => send({ type: 'restore-backup', accept: false })}>
        {backup === null ? 'Dismiss' : 'Start afresh'}
      </button>
    </span>
  </div>
{/if}

<style>
  .remark {
    margin: 0.8rem 1.2rem 0;
  }
  span {
    flex: none;
  }
</style>
