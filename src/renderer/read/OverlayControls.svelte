<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Palette from "@lucide/svelte/icons/palette";
  import Split from "@lucide/svelte/icons/split";
  import type { Segmentation } from "../../core/segmentation.ts";
  import { display } from "../state/display.svelte.ts";

  let { segmentation }: { segmentation: Segmentation } = $props();
</script>

<div class="row">
  <button
    title="Show the overlay (O)"
    aria-pressed={display.overlay}
    onclick={() => (display.overlay = !display.overlay)}
  >
    <Eye size={15} /> Overlay
  </button>
  <input
    type="range"
    title="Overlay opacity"
    max="1"
    step="0.05"
    disabled={!display.overlay}
    bind:value={display.overlayOpacity}
  />
  {#if segmentation.networks.length > 1}
    <button
      title="Show where the networks disagree (D)"
      aria-pressed={display.disagreement}
      onclick={() => (display.disagreement = !display.disagreement)}
    >
      <Split size={15} color={display.disagreement ? display.palette.disagreement : "currentColor"} /> Disagreement
    </button>
  {/if}
  <button
    class="icon"
    title="Colour-blind palette"
    aria-pressed={display.colourBlind}
    onclick={() => (display.colourBlind = !display.colourBlind)}
  >
    <Palette size={15} />
  </button>
</div>

<style>
  input {
    width: 90px;
  }
</style>
