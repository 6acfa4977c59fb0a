<script lang="ts">
  import type { PhoneView } from '../../src/app/phones/phone-view.ts';
  import { message } from '../../src/base/format/phrase.ts';
  import { speak } from '../speak.ts';
  import { watch } from '../watch.ts';
  import { Connection } from './connection.svelte.ts';
  import Following from './Following.svelte';

  const connection = new Connection();
  const { view } = watch<Partial<PhoneView>>(connection);
  const { state: standing } = $derived(connection);
  let code = $state('');

  $effect.pre(() => view.language && speak(view.language));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    connection.join(code);
  }
</script>

{#if view.items && (standing === 'open' || standing === 'lost')}
  {#key view.language}
    <Following
      view={view as PhoneView}
      lost={standing === 'lost'}
      send={async (command) => (await connection.send(command)).ok}
    />
  {/key}
{:else}
  <main class="stack">
    <h1>{standing === 'ended' ? message('phone.ended') : message('phone.title')}</h1>
    {#if standing === 'unknown' || standing === 'code'}
      <form class="card stack" {onsubmit}>
        <label class="question" for="code">{message('phone.code')}</label>
        <input id="code" inputmode="numeric" autocomplete="off" maxlength="9" required bind:value={code} />
        <button class="primary">{message('phone.join')}</button>
      </form>
    {/if}
    <div role="status">
      {#if standing === 'code'}
        <p class="remark warn">{message('phone.wrong-code')}</p>
      {:else if standing === 'wait'}
        <p class="remark warn">{message('phone.wait')}</p>
      {:else if standing === 'door'}
        <p class="remark warn">{message('phone.door')}</p>
      {:else if standing === 'elsewhere'}
        <p class="remark">{message('phone.elsewhere')}</p>
      {:else if standing === 'ended'}
        <p class="muted">{message('phone.thanks')}</p>
      {:else if standing !== 'unknown'}
        <p class="muted">{message('phone.joining')}</p>
      {/if}
    </div>
    {#if standing === 'elsewhere'}<button onclick={() => connection.rejoin()}>{message('phone.here')}</button>{/if}
  </main>
{/if}

<style>
  main {
    max-width: 24rem;
    margin: 12vh auto 0;
    padding: 0.9rem;
  }
  input {
    font-size: 1.6rem;
    letter-spacing: 0.15em;
    text-align: center;
  }
</style>
