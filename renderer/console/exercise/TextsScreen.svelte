<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Texts"><div></div></Frame>
