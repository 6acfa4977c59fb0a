<script lang="ts">
  import { message } from '../../src/base/format/phrase.ts';
  import { capitalised } from '../../src/base/format/strings.ts';
  import { identity } from '../../src/views/figures/identity.ts';

  let { number, size = '1.75em' }: { number: number; size?: string } = $props();
  const { colour, shape } = $derived(identity(number));
</script>

<svg
  class={{ wide: number > 9 }}
  viewBox="-13 -13 26 26"
  style:width={size}
  style:height={size}
  role="img"
  aria-label={capitalised(`${message('plot.number', { number })}`)}
>
  <path d={shape} fill={colour} />
  <text y="0.36em" font-size={number > 9 ? 12.8 : 14}>{number}</text>
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
    scale: var(--badge-growth, 1);
  }
  /* Two figures are set smaller, so the badge grows the more. */
  .wide {
    scale: pow(var(--badge-growth, 1), 1.55);
    margin-inline: calc((var(--badge-growth, 1) - 1) * 0.6em);
    letter-spacing: -0.9px;
  }
  path {
    stroke: var(--badge-edge);
    stroke-linejoin: round;
  }
  text {
    fill: #fff;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
