<script lang="ts">
  import Contrast from "@lucide/svelte/icons/contrast";
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import Hand from "@lucide/svelte/icons/hand";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import { display } from "../state/display.svelte.ts";
  import type { Navigation } from "../state/navigation.svelte.ts";
  import { TOOLS } from "./tools.ts";

  const ICONS = { crosshair: Crosshair, window: Contrast, pan: Hand, zoom: ZoomIn };

  let { navigation }: { navigation: Navigation } = $props();
</script>

<div class="choices" role="group" aria-label="Tool">
  {#each TOOLS as { tool, key, title } (tool)}
    {const Icon = $derived(ICONS[tool])}
    <button
      class="icon"
      title="{title} ({key})"
      aria-pressed={display.tool === tool}
      onclick={() => (display.tool = tool)}
    >
      <Icon size={16} />
    </button>
  {/each}
  <button class="icon" title="Reset zoom, pan and window (R)" onclick={() => navigation.reset()}>
    <RotateCcw size={15} />
  </button>
</div>
