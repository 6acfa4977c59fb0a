<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { LONGEST_LINE } from '../../../src/exercise/exercise.ts';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    value: string;
    /** Called on each keystroke. The text is expected back as `value`. */
    onedit: (text: string) => Promise<unknown>;
    multiline?: boolean;
  }

  let { value, onedit, multiline = false, maxlength = LONGEST_LINE, ...attributes }: Props = $props();

  // Each keystroke goes to the main process and comes back. An echo that is behind the typing must not replace it.
  let unanswered = $state(0);
  let echo: string | undefined;

  function follow(field: HTMLInputElement | HTMLTextAreaElement) {
    const wanted = value;
    if (unanswered > 0 || field.value === wanted) return;
    // The echo may be a tidied form of what is being typed, such as a list without its last comma.
    if (wanted !== echo || document.activeElement !== field) field.value = wanted;
  }

  async function oninput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    unanswered++;
    await onedit(currentTarget.value);
    echo = value;
    unanswered--;
  }

  function onblur({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    echo = undefined;
    if (unanswered === 0) currentTarget.value = value;
  }
</script>

<svelte:element
  this={multiline ? 'textarea' : 'input'}
  dir="auto"
  {maxlength}
  {...attributes as object}
  {@attach follow}
  {oninput}
  {onblur}
/>
