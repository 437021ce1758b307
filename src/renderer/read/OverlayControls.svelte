<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Split from "@lucide/svelte/icons/split";
  import { LABEL } from "../../core/labels.ts";
  import type { Segmentation } from "../../core/segmentation.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import { display } from "../state/display.svelte.ts";
  import OverlayStyle from "./OverlayStyle.svelte";

  const SWITCHES = [
    ["toggleEnhancing", LABEL.enhancing],
    ["toggleNecrosis", LABEL.necrosis],
    ["toggleOedema", LABEL.oedema],
    ["toggleCavity", LABEL.cavity],
  ] as const;

  let { segmentation }: { segmentation: Segmentation } = $props();
</script>

<div class="choices" role="group" aria-label="Overlay">
  <CommandButton class="icon" command="toggleOverlay" pressed={display.overlay}>
    {#if display.overlay}<Eye size={16} />{:else}<EyeOff size={16} color="var(--warning)" />{/if}
  </CommandButton>
  {#each SWITCHES as [command, label] (command)}
    {const isShown = $derived(display.shownColours.has(label))}
    <CommandButton class="swatch" {command} pressed={isShown} disabled={!display.overlay}>
      <span class={{ isShown }} style:color={display.palette.labels.get(label)}></span>
    </CommandButton>
  {/each}
  <OverlayStyle />
  {#if segmentation.networks.length > 1}
    <CommandButton command="toggleDisagreement" pressed={display.disagreement}>
      <Split size={15} color={display.disagreement ? display.palette.disagreement : "currentColor"} />
      <div class="word">Disagreement</div>
    </CommandButton>
  {/if}
</div>

<style>
  .choices :global(button.swatch) {
    width: 24px;
    padding: 0;
    border-color: transparent;
    background: none;
  }
  span {
    width: 13px;
    height: 13px;
    border: 1.5px solid;
    border-radius: 3px;
    opacity: 0.6;
  }
  .isShown {
    background: currentColor;
    opacity: 1;
  }
  /* The toolbar stays on one line, and the button keeps its name. */
  @media (width < 1320px) {
    .word {
      position: absolute;
      font-size: 0;
    }
  }
</style>
