<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Class"><div></div></Frame>
