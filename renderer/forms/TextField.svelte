<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { LONGEST_LINE } from '../../src/model/exercise/limits.ts';

  type Field = HTMLInputElement | HTMLTextAreaElement;

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    value: string;
    /** Called on each keystroke. The text is expected back as `value`. */
    onedit: (text: string) => Promise<unknown>;
    multiline?: boolean;
  }

  let { value, onedit, multiline = false, maxlength = LONGEST_LINE, ...attributes }: Props = $props();

  // Each keystroke goes to the main process and comes back. An echo that is behind the typing must not replace it.
  let unanswered = $state(0);
  let latest = '';
  /** What came back for the last keystroke. It may be tidier than the typing: a list without its last comma, say. */
  let echo: string | undefined;
  let typed = false;
  /** A question took the focus, and its answer decides what the field holds. */
  let left = false;

  function follow(field: Field) {
    latest = value;
    if (unanswered > 0) return;
    if (typed) echo = latest;
    typed = false;
    if (latest === echo && document.activeElement === field) return;
    echo = undefined;
    if (field.value !== latest) field.value = latest;
  }

  async function oninput({ currentTarget }: { currentTarget: Field }) {
    unanswered++;
    left = false;
    // What was refused stays in the field, so that it can be shortened.
    await onedit(currentTarget.value);
    typed = !left;
    unanswered--;
  }

  function onblur({ currentTarget }: { currentTarget: Field }) {
    if (unanswered === 0 && echo !== undefined && currentTarget.value !== latest) currentTarget.value = latest;
    echo = undefined;
    left = true;
  }
</script>

<!-- Unless autocomplete is off, Chromium copies every field's text to the main process after each bout of typing. -->
<svelte:element
  this={multiline ? 'textarea' : 'input'}
  dir="auto"
  autocomplete="off"
  {maxlength}
  {...attributes as object}
  {@attach follow}
  {oninput}
  {onblur}
/>
