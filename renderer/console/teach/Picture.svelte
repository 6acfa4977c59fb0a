<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Slide } from '../../../src/script/slide.ts';
  import { setLanguage } from '../../figures/language.ts';
  import SlideView from '../../projector/SlideView.svelte';
  import { local } from '../view.svelte.ts';

  interface Props extends Omit<ComponentProps<typeof SlideView>, 'slide' | 'width' | 'height'> {
    label: string;
    slide: Slide | null;
    /** What to say when there is no slide. */
    children?: Snippet;
  }

  let { label, slide, children, ...rest }: Props = $props();

  setLanguage(() => local.language);

  const [WIDTH, HEIGHT] = [1280, 720];
  let width = $state(0);
</script>

<!-- The projector's own component, scaled down, so that the two cannot differ. -->
<section aria-label={label} bind:clientWidth={width} inert={rest.still}>
  {#if !slide}
    <p>{@render children?.()}</p>
  {:else if width > 0}
    <div style:scale={width / WIDTH}><SlideView {slide} width={WIDTH} height={HEIGHT} {...rest} /></div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  section:has(> p) {
    background: #000;
    color: #cfd3d8;
  }
  div {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }
</style>
