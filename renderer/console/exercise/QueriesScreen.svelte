<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Queries"><div></div></Frame>
