<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Library"><div></div></Frame>
