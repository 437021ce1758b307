<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { formatShift } from "../../core/measure/format.ts";
  import type { MidlineShift } from "../../core/measure/measures.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import Note from "../controls/Note.svelte";
  import { display } from "../state/display.svelte.ts";
  import type { Instruments } from "./instruments.ts";

  const HINTS = [
    "click where the falx meets the skull, in an axial or coronal view.",
    "click the other end of the midline, in the same slice.",
    "click the septum pellucidum where it has moved most.",
  ];

  let { instruments, shift }: { instruments: Instruments; shift?: MidlineShift } = $props();

  const isInHand = $derived(display.tool === instruments.shift);
  const clicks = $derived(instruments.shift.clicks.length);
  const { navigation } = $derived(instruments.measurer.editor.shown);
</script>

<div class="row small" role="group" aria-label="Midline shift">
  <span class="quiet name">Midline shift</span>
  {#if shift && !isInHand}
    <button class="compact grow figure" title="Go to its slice" onclick={() => navigation.jumpTo(shift.displacedMm)}>
      {formatShift(shift)}
    </button>
    <CommandButton command="removeShift" class="compact"><X size={13} /></CommandButton>
  {:else}
    <CommandButton command="shiftTool" class="compact grow" pressed={isInHand}>Measure with three clicks</CommandButton>
  {/if}
</div>
{#if isInHand}<Note tone="info">{clicks + 1} of 3: {HINTS[clicks]}</Note>{/if}

<style>
  .row {
    gap: 6px;
  }
  .name {
    flex: none;
    width: 78px;
  }
  .figure {
    font-weight: 600;
  }
</style>
