<script lang="ts">
  import Contrast from "@lucide/svelte/icons/contrast";
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import Hand from "@lucide/svelte/icons/hand";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import type { Snippet } from "svelte";
  import CommandButton from "../controls/CommandButton.svelte";
  import { CROSSHAIR_TOOL, PAN_TOOL, WINDOW_TOOL, ZOOM_TOOL } from "./tools.ts";
  import type { ViewTool } from "./view-tool.ts";

  let { tool: chosen, children }: { tool: ViewTool; children?: Snippet } = $props();

  const TOOLS = [
    { command: "crosshairTool", tool: CROSSHAIR_TOOL, Icon: Crosshair },
    { command: "windowTool", tool: WINDOW_TOOL, Icon: Contrast },
    { command: "panTool", tool: PAN_TOOL, Icon: Hand },
    { command: "zoomTool", tool: ZOOM_TOOL, Icon: ZoomIn },
  ] as const;
</script>

<div class="choices" role="group" aria-label="Tool">
  {#each TOOLS as { command, tool, Icon } (command)}
    <CommandButton class="icon" {command} pressed={chosen === tool}><Icon size={16} /></CommandButton>
  {/each}
  {@render children?.()}
  <CommandButton class="icon" command="resetView"><RotateCcw size={15} /></CommandButton>
</div>
