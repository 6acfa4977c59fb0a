<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Corpus"><div></div></Frame>
