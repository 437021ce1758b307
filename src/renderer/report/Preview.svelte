<script lang="ts">
  import { messageOf } from "../../core/refusal.ts";
  import { drawPages, type DrawnPage } from "./pages.ts";

  let { pdf, showsWholePage }: { pdf: Uint8Array; showsWholePage: boolean } = $props();

  const MARGIN = 20;
  const WIDEST = 1000;
  /** Of A4, the narrower paper. */
  const PAGE_SHAPE = Math.SQRT1_2;
  /** Small type is hard to read unless it is drawn finer than a plain screen. */
  const LEAST_DENSITY = 2;

  let [across, down] = $state([0, 0]);
  let pages = $state.raw<readonly DrawnPage[]>([]);
  let drawn = $state.raw<Uint8Array>();
  let problem = $state("");

  const room = $derived(
    Math.min(WIDEST, across - 3 * MARGIN, showsWholePage ? (down - 2 * MARGIN) * PAGE_SHAPE : Infinity),
  );
  // In steps, so that resizing the window seldom draws again.
  const width = $derived(Math.floor(room / MARGIN) * MARGIN);
  const pixelsAcross = $derived(Math.round(width * Math.max(LEAST_DENSITY, devicePixelRatio)));

  // The old pages stay until the new ones are whole, so that nothing flickers or scrolls.
  $effect(() => {
    if (pixelsAcross <= 0) return;
    const wanted = pdf;
    let isWanted = true;
    drawPages(wanted, pixelsAcross).then(
      (fresh) => isWanted && ([pages, drawn, problem] = [fresh, wanted, ""]),
      (error: unknown) => isWanted && ([pages, problem] = [[], messageOf(error)]),
    );
    return () => (isWanted = false);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Preview" aria-busy={drawn !== pdf} tabindex="0" bind:offsetWidth={across} bind:offsetHeight={down}>
  {#each pages as page, n (n)}
    <div
      role="img"
      aria-label="Page {n + 1} of {pages.length}"
      style:width="{width}px"
      style:aspect-ratio={page.width / page.height}
      {@attach (sheet) => sheet.replaceChildren(page.canvas)}
    ></div>
  {/each}
  {#if problem}<p class="quiet">The preview cannot be drawn: {problem}</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    gap: 20px;
    padding: 20px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  div {
    background: white;
    box-shadow: 0 2px 14px #000;
  }
  div :global(canvas) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
