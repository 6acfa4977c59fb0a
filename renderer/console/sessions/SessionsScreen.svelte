<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Sessions"><div></div></Frame>
