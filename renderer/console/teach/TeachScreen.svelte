<script lang="ts">
  import Frame from '../controls/Frame.svelte';
</script>

<Frame title="Teach"><div></div></Frame>
