<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Room"><div></div></Frame>
