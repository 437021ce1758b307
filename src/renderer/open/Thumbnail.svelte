<script lang="ts">
  import ImageOff from "@lucide/svelte/icons/image-off";
  import type { Series, Thumbnail } from "../../core/study.ts";
  import type { Input } from "../state/input.svelte.ts";

  let { input, series }: { input: Input; series?: Series } = $props();

  let hasBeenSeen = $state(false);
  const making = $derived(hasBeenSeen && series ? input.thumbnail(series) : undefined);
  let finished = $state.raw<{ making: typeof making; thumbnail?: Thumbnail }>();
  const made = $derived(finished?.making === making ? finished?.thumbnail : undefined);

  $effect(() => {
    const awaited = making;
    void awaited?.then((thumbnail) => awaited === making && (finished = { making, thumbnail }));
  });

  function watch(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      hasBeenSeen ||= entries.some(({ isIntersecting }) => isIntersecting);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  function paint(canvas: HTMLCanvasElement, { width, height, grey }: Thumbnail): void {
    const image = new ImageData(width, height);
    grey.forEach((level, i) => image.data.fill(level, 4 * i, 4 * i + 3).fill(255, 4 * i + 3, 4 * i + 4));
    Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  }
</script>

<span {@attach watch}>
  {#if made}
    <canvas data-testid="thumbnail" {@attach (canvas) => paint(canvas, made)}></canvas>
  {:else if !series || (making && finished?.making === making)}
    <ImageOff size={20} strokeWidth={1.4} color="#4a5563" />
  {/if}
</span>

<style>
  span {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: var(--shape, 1);
    overflow: hidden;
    border-radius: 4px;
    background: black;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
