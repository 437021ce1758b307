<script lang="ts">
  import { scale } from "../../core/geometry/vector.ts";
  import { sideLetter } from "../../core/imaging/planes.ts";
  import type { Frame } from "./view-tool.ts";

  /** The crosshair and the orientation marks. */
  let { frame, hasCrosshair }: { frame: Frame; hasCrosshair: boolean } = $props();

  const { navigation, right, up } = $derived(frame);
  const crosshair = $derived(frame.toCanvas(navigation.cursor));
  const sides = $derived({ left: scale(right, -1), right, top: up, bottom: scale(up, -1) });
</script>

{#if hasCrosshair}
  <i class="across" style:--along="{crosshair[0]}px" style:top="{Math.floor(crosshair[1])}px"></i>
  <i class="down" style:--along="{crosshair[1]}px" style:left="{Math.floor(crosshair[0])}px"></i>
{/if}
{#each Object.entries(sides) as [edge, direction] (edge)}
  <b class={edge} data-testid="mark-{edge}">{sideLetter(direction)}</b>
{/each}

<style>
  i,
  b {
    position: absolute;
  }
  i {
    --gap: var(--accent) calc(var(--along) - 16px), transparent 0 calc(var(--along) + 16px), var(--accent) 0;
    opacity: 0.55;
  }
  .across {
    width: 100%;
    height: 1px;
    background: linear-gradient(to right, var(--gap));
    clip-path: inset(0 24px);
  }
  .down {
    width: 1px;
    height: 100%;
    background: linear-gradient(var(--gap));
    clip-path: inset(26px 0);
  }
  b {
    font-weight: 600;
    translate: -50% -50%;
  }
  .left {
    inset: 50% auto auto 12px;
  }
  .right {
    inset: 50% auto auto calc(100% - 12px);
  }
  .top {
    inset: 14px auto auto 50%;
  }
  .bottom {
    inset: calc(100% - 14px) auto auto 50%;
  }
</style>
