<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { steadied } from '../../src/base/memoize.ts';
  import { identity, STAR } from '../../src/views/figures/identity.ts';
  import { growthOf, type Pin } from '../../src/views/figures/pins.ts';
  import { rounded } from '../../src/views/figures/screen.ts';

  interface Props {
    pins: Pin[];
    fontSize: number;
    /** The id of the pin that has the keyboard's focus. */
    ringed?: string;
    onselect?: (id: string) => void;
  }

  let { pins, fontSize, ringed, onselect }: Props = $props();

  const SIGHT = 'M14,0A14,14 0 0 0 -14,0A14,14 0 0 0 14,0M0,-17V-9M0,17V9M-17,0H-9M17,0H9M0,0h0';
  const SHAPES: Partial<Record<Pin['kind'], string>> = { query: STAR, target: SIGHT, direction: '' };

  function lookOf(pin: Pin) {
    const { key, id, kind, presence, radius } = pin;
    const number = kind === 'item' || kind === 'ghost' ? pin.number : undefined;
    const { shape, colour } = number ? identity(number) : { ...identity(1), colour: '#55626e' };
    const scale = rounded((fontSize * growthOf(pin)) / 12.5);
    const classes = `pin ${kind}${pin.prominence < 0.5 ? ' receded' : ''}${onselect ? ' selectable' : ''}`;
    return { key, id, kind, presence, radius, number, colour, scale, classes, shape: SHAPES[kind] ?? shape };
  }

  // Most frames only move the pins, so their looks are kept apart from their places.
  const steady = steadied<ReturnType<typeof lookOf>[]>(dequal);
  const looks = $derived(steady(pins.map(lookOf)));
  const shifts = $derived(pins.map(({ at }) => `translate(${rounded(at[0])},${rounded(at[1])})`));
</script>

{#each looks as look, at (look.key)}
  <!-- The keyboard selects from the plot's list in words, whose order does not change as the plot turns. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
  <g
    class={look.classes}
    data-id={look.id}
    data-marker={look.id === 'query' ? look.id : look.kind === 'item' ? look.number : undefined}
    style:--own={look.colour}
    transform={shifts[at]}
    fill-opacity={look.presence}
    stroke-opacity={look.presence}
    onclick={() => onselect?.(look.id)}
  >
    {#if look.id === ringed}<circle r={look.radius + fontSize * 0.3} />{/if}
    <path d={look.shape} transform="scale({look.scale})" />
    {#if look.number}<text y={rounded(fontSize * 0.34)}>{look.number}</text>{/if}
  </g>
{/each}

<style>
  .pin {
    --line-colour: light-dark(var(--own), color-mix(in srgb, var(--own), white 55%));
  }
  .selectable {
    cursor: pointer;
    pointer-events: all;
  }
  path {
    fill: var(--own);
    stroke: light-dark(var(--halo), #c9ced6);
    stroke-width: 1.8;
    paint-order: stroke;
    transition: fill calc(var(--travel) / 2);
  }
  text {
    fill: #fff;
    font-weight: 700;
    text-anchor: middle;
    letter-spacing: -0.03em;
  }
  .query path {
    fill: var(--ink);
    stroke: var(--halo);
  }
  .query.receded path {
    fill: var(--edge);
  }
  .item.receded path {
    fill: color-mix(in srgb, var(--own) 22%, var(--halo));
    stroke: color-mix(in srgb, var(--line-colour) 50%, var(--halo));
  }
  .item.receded text {
    fill: var(--muted);
  }
  .ghost path {
    fill: var(--halo);
    stroke: var(--line-colour);
    stroke-width: 1.2;
    stroke-dasharray: 2.6 2.4;
    paint-order: normal;
  }
  .ghost text {
    fill: var(--line-colour);
  }
  .target path {
    fill: none;
    stroke: var(--bad);
  }
  circle {
    stroke: var(--accent);
    stroke-width: 0.18em;
  }
</style>
