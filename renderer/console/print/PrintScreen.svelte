<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Print"><div></div></Frame>
