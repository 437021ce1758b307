<script lang="ts">
  import type { Alignment } from "../../core/alignment.ts";
  import { BRAIN_OUTLINE_COLOUR } from "../../core/imaging/palettes.ts";
  import { PLANES } from "../../core/imaging/planes.ts";
  import { display } from "../state/display.svelte.ts";
  import ThreePlanes from "../views/ThreePlanes.svelte";
  import { CROSSHAIR_TOOL } from "../views/tools.ts";
  import type { ViewTool } from "../views/view-tool.ts";
  import View from "../views/View.svelte";
  import type { Check } from "./check.svelte.ts";

  const FLICKER_MS = 600;

  let { check, alignment }: { check: Check; alignment: Alignment } = $props();

  const markings = $derived([
    { volume: alignment.brain, colours: new Map([[1, BRAIN_OUTLINE_COLOUR]]), fillOpacity: 0, outlineOpacity: 0.9 },
  ]);
  const { focus } = $derived(check);
  const shiftTool: ViewTool = {
    cursor: "move",
    press: () => ({ move: ({ movedMm }) => focus && check.shift(focus, movedMm) }),
  };
  const tool = $derived(check.isNudging && display.lookingTool === CROSSHAIR_TOOL ? shiftTool : display.lookingTool);
  const scene = $derived({ shown: check.case, markings, tool });

  $effect(() => {
    if (check.comparison !== "flicker") return undefined;
    const timer = setInterval(() => (check.flickerShowsReference = !check.flickerShowsReference), FLICKER_MS);
    return () => clearInterval(timer);
  });
</script>

{#if focus}
  {const picture = $derived(check.pictureOf(focus))}
  {#if picture}<ThreePlanes {picture} {scene} />{/if}
{:else}
  <div class="views">
    {#each check.movingRoles as role (role)}
      {const picture = $derived(check.pictureOf(role))}
      {#each PLANES as plane (plane)}
        {#if picture}
          <View {plane} {picture} {scene} overview onenlarge={() => check.lookAt(role)} />
        {/if}
      {/each}
    {/each}
  </div>
{/if}

<style>
  div {
    grid: auto-flow 1fr / repeat(3, 1fr);
  }
</style>
