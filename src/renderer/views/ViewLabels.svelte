<script lang="ts">
  import { IDENTITY } from "../../core/geometry/affine.ts";
  import { scale } from "../../core/geometry/vector.ts";
  import { depthAxis, sideLetter } from "../imaging/planes.ts";
  import { display } from "../state/display.svelte.ts";
  import { capitalised } from "../text.ts";
  import type { Frame } from "./view-tool.ts";

  let { frame, overview }: { frame: Frame; overview: boolean } = $props();

  const { plane, picture } = $derived(frame);
  const crosshair = $derived(frame.toCanvas(frame.navigation.cursor));

  const sides = $derived({
    left: scale(frame.right, -1),
    right: frame.right,
    top: frame.up,
    bottom: scale(frame.up, -1),
  });
  const depthSide = $derived(sideLetter(scale(IDENTITY.axes[depthAxis(plane)], frame.depthMm < 0 ? -1 : 1)));
  const barMm = $derived([50, 20, 10, 5].find((lengthMm) => lengthMm * frame.pixelsPerMm < 110) ?? 1);
</script>

<div class="labels" style:--x="{crosshair[0]}px" style:--y="{crosshair[1]}px">
  {#if display.crosshair && !overview}
    <i class="across"></i><i class="down"></i>
  {/if}
  {#each Object.entries(sides) as [edge, direction] (edge)}
    <b class={edge} data-testid="mark-{edge}">{sideLetter(direction)}</b>
  {/each}
  {#if !overview || plane === "axial"}<span class="title">{picture.title}</span>{/if}
  {#if !overview}
    <span class="position figure" data-testid="position">
      {capitalised(plane)}
      {depthSide}
      {Math.abs(frame.depthMm).toFixed(1)} mm
    </span>
    <span class="bar figure" style:width="{barMm * frame.pixelsPerMm}px">{barMm} mm</span>
  {/if}
</div>

<style>
  .labels {
    position: absolute;
    inset: 0;
    color: #b4bfcc;
    font-size: 12px;
    text-shadow:
      0 0 3px black,
      0 0 2px black;
    pointer-events: none;
  }
  .labels > * {
    position: absolute;
  }
  i {
    --gap: var(--accent) calc(var(--at) - 16px), transparent 0 calc(var(--at) + 16px), var(--accent) 0;
    opacity: 0.55;
  }
  .across {
    --at: var(--x);
    inset: round(down, var(--y), 1px) 0 auto;
    height: 1px;
    background: linear-gradient(to right, var(--gap));
    clip-path: inset(0 24px);
  }
  .down {
    --at: var(--y);
    inset: 0 auto 0 round(down, var(--x), 1px);
    width: 1px;
    background: linear-gradient(var(--gap));
    clip-path: inset(26px 0);
  }
  b {
    color: var(--text);
    font-size: 13px;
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
  .title {
    inset: 6px auto auto 9px;
    max-width: calc(50% - 18px);
    color: var(--text);
  }
  .position {
    inset: auto auto 6px 9px;
  }
  .bar {
    inset: auto 10px 9px auto;
    border-bottom: 1px solid;
    font-size: 11px;
    text-align: right;
  }
</style>
