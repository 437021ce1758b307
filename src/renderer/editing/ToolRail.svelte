<script lang="ts">
  import Brush from "@lucide/svelte/icons/brush";
  import CircleArrowRight from "@lucide/svelte/icons/circle-arrow-right";
  import Eraser from "@lucide/svelte/icons/eraser";
  import Lasso from "@lucide/svelte/icons/lasso";
  import Layers from "@lucide/svelte/icons/layers";
  import PaintBucket from "@lucide/svelte/icons/paint-bucket";
  import PencilLine from "@lucide/svelte/icons/pencil-line";
  import Redo from "@lucide/svelte/icons/redo-2";
  import ScanSearch from "@lucide/svelte/icons/scan-search";
  import Scissors from "@lucide/svelte/icons/scissors";
  import Shapes from "@lucide/svelte/icons/shapes";
  import Spline from "@lucide/svelte/icons/spline";
  import SplinePointer from "@lucide/svelte/icons/spline-pointer";
  import SprayCan from "@lucide/svelte/icons/spray-can";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Wand from "@lucide/svelte/icons/wand-sparkles";
  import Waves from "@lucide/svelte/icons/waves-horizontal";
  import { COMMANDS, shownKey } from "../../core/commands.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import { nextName, retrace } from "../measure/retrace.ts";
  import { TOOL_NAMES } from "./toolbox.ts";
  import type { Workbench } from "./workbench.ts";

  const ICONS = {
    brush: Brush,
    eraser: Eraser,
    intensityBrush: SprayCan,
    grow: Wand,
    freehand: Lasso,
    spline: Spline,
    redraw: PencilLine,
    push: CircleArrowRight,
    drag: SplinePointer,
    scissors: Scissors,
    segmentHere: ScanSearch,
    interpolate: Layers,
    fillHoles: PaintBucket,
    removeIslands: Shapes,
    smooth: Waves,
    undo: Undo,
    redo: Redo,
  };

  /** Without a workbench the tools are shown but out of use, so the images do not shift when the result arrives. */
  let { workbench }: { workbench?: Workbench } = $props();
</script>

<div class="stack" role="toolbar" aria-label="Editing tools" aria-orientation="vertical">
  {#each TOOL_NAMES as name, n (name)}
    {const Icon = $derived(ICONS[name])}
    {#if n > 0 && COMMANDS[name].group !== COMMANDS[TOOL_NAMES[n - 1]].group}<hr />{/if}
    <CommandButton command={name} class="icon" pressed={workbench?.toolbox.name === name} disabled={!workbench}>
      <Icon size={16} />
    </CommandButton>
  {/each}
  <hr />
  {#each ["undo", "redo"] as const as kind (kind)}
    {const Icon = $derived(ICONS[kind])}
    {const name = $derived(workbench && nextName(workbench, kind))}
    <button
      class="icon"
      title="{COMMANDS[kind].title}{name ? `: ${name}` : ''} ({shownKey(COMMANDS[kind])})"
      disabled={!name}
      onclick={() => workbench && retrace(workbench, kind)}
    >
      <Icon size={16} />
    </button>
  {/each}
</div>

<style>
  div {
    gap: 3px;
  }
  div :global(button:not([aria-pressed="true"])) {
    border-color: transparent;
  }
  div :global(button:not([aria-pressed="true"], :enabled:hover)) {
    background: none;
  }
  hr {
    margin: 3px 2px;
    border: none;
    border-top: 1px solid var(--line);
  }
</style>
