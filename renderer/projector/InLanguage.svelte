<script lang="ts">
  import { speak } from '../speak.ts';
  import Projector from './Projector.svelte';
  import { view } from './view.ts';

  $effect.pre(() => speak(view.language));
</script>

<!-- A phrase does not notice a change of language, so the page is drawn afresh. -->
{#key view.language.tag}<Projector />{/key}
