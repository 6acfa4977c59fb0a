<script lang="ts">
  import { range } from 'd3';
  import { getDocumentProxy } from 'unpdf';
  import { onDestroy } from 'svelte';

  let { bytes, labelOf }: { bytes: Uint8Array; labelOf: (page: number) => string } = $props();

  type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

  const opening = open();

  async function open() {
    // The reader takes the bytes for its own, so it gets a copy.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
    return { pdf, width, height };
  }

  onDestroy(() => void opening.then(({ pdf }) => pdf.loadingTask.destroy()));

  /** Draws a page while it is near the window, since a lecture's cards would not all fit in memory. */
  const whenNear = (pdf: Pdf, number: number) => (sheet: HTMLElement) => {
    let near = false;
    async function draw() {
      const page = await pdf.getPage(number);
      const scale = (Math.max(1.5, devicePixelRatio) * sheet.clientWidth) / page.getViewport({ scale: 1 }).width;
      const viewport = page.getViewport({ scale });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport }).promise;
      if (near) sheet.replaceChildren(canvas);
    }
    const watcher = new IntersectionObserver(
      (entries) => {
        near = entries.at(-1)!.isIntersecting;
        // Drawing is cut short when another part is chosen, which is no fault.
        if (near) draw().catch((error: unknown) => sheet.isConnected && reportError(error));
        else sheet.replaceChildren();
      },
      { root: sheet.parentElement, rootMargin: '50%' },
    );
    watcher.observe(sheet);
    return () => watcher.disconnect();
  };
</script>

{#await opening}
  <div class="sheet" style:aspect-ratio="0.7"></div>
{:then { pdf, width, height }}
  {#each range(1, pdf.numPages + 1) as number (number)}
    <div
      class="sheet"
      role="img"
      aria-label={labelOf(number)}
      style:aspect-ratio={width / height}
      {@attach whenNear(pdf, number)}
    ></div>
  {/each}
{/await}
