<script lang="ts">
  import Box from "@lucide/svelte/icons/box";
  import Grid2x2 from "@lucide/svelte/icons/grid-2x2";
  import LayoutPanelLeft from "@lucide/svelte/icons/layout-panel-left";
  import CommandButton from "../controls/CommandButton.svelte";
  import { display } from "../state/display.svelte.ts";

  const LAYOUTS = [
    { command: "planesLayout", layout: "planes", Icon: LayoutPanelLeft },
    { command: "surfaceLayout", layout: "surface", Icon: Box },
    { command: "sequencesLayout", layout: "sequences", Icon: Grid2x2 },
  ] as const;
</script>

<div class="choices" role="group" aria-label="Layout">
  {#each LAYOUTS as { command, layout, Icon } (command)}
    <CommandButton class="icon" {command} pressed={display.layout === layout}><Icon size={16} /></CommandButton>
  {/each}
</div>
