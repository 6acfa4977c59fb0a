<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Edit"><div></div></Frame>
