<script lang="ts">
  import SlideFrame from './SlideFrame.svelte';

  let { width, height }: { width: number; height: number } = $props();
</script>

<SlideFrame kicker="Corpus" heading="Corpus" {width} {height}><div></div></SlideFrame>
