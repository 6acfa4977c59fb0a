<script lang="ts">
  import { parseLength, type Unit, type Units } from '../../../src/floor/lengths.ts';
  import { inRange, type Range } from '../../../src/floor/room.ts';
  import { Refusal } from '../../../src/refusal.ts';
  import { show, view } from '../view.svelte.ts';

  interface Props {
    label: string;
    metres: number | null;
    range: Range;
    /** What stands in an empty field. With it, the field may be emptied. */
    otherwise?: string;
    /** The unit of a bare number, by the room's units. */
    bare?: Record<Units, Unit>;
    /** The most that makes sense here. A bare number beyond it is taken in centimetres or inches. */
    most?: number;
    hideLabel?: boolean;
    disabled?: boolean;
    onchange: (metres: number | null, units?: Units) => void;
  }

  let {
    label,
    metres,
    range,
    otherwise,
    bare = { metric: 'm', imperial: 'ft' },
    most = Infinity,
    hideLabel = false,
    disabled = false,
    onchange,
  }: Props = $props();
  const id = $props.id();

  let text = $derived(metres === null ? '' : show(metres).replaceAll('\u00a0', ' '));
  let fault = $derived.by((): string => (void metres, ''));

  function settle() {
    const before = metres === null ? '' : show(metres).replaceAll('\u00a0', ' ');
    fault = '';
    if (text === before) return;
    if (!text.trim()) return otherwise === undefined ? void (text = before) : onchange(null);
    try {
      const usual = parseLength(text, bare[view.room.units]);
      const typed = usual.metres > most ? parseLength(text, view.room.units === 'metric' ? 'cm' : 'in') : usual;
      if (typed.metres > most) throw new Refusal(`That is longer than the room allows, which is ${show(most)}.`);
      onchange(inRange(typed.metres, range, view.room.units), typed.units);
      if (typed.metres === metres) text = before;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = error.message;
    }
  }
</script>

<div class="labelled">
  <label for={id} class={{ unseen: hideLabel }}>{label}</label>
  <input
    {id}
    bind:value={text}
    placeholder={otherwise}
    {disabled}
    aria-invalid={fault !== ''}
    aria-describedby={fault ? `${id}-fault` : undefined}
    onblur={settle}
    onkeydown={(event) => event.key === 'Enter' && settle()}
  />
  {#if fault}<p id="{id}-fault" class="small" role="alert">{fault}</p>{/if}
</div>

<style>
  p {
    color: var(--bad);
    font-weight: 400;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
