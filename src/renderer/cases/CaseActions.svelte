<script lang="ts">
  import FileInput from "@lucide/svelte/icons/file-input";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import CommandButton from "../controls/CommandButton.svelte";
  import { app } from "../state/app.svelte.ts";

  let { disabled }: { disabled: boolean } = $props();
</script>

<div class="row">
  <CommandButton command="segmentAgain" class="icon" {disabled}><RotateCw size={15} /></CommandButton>
  <CommandButton command="importLabels" class="icon" {disabled}><FileInput size={15} /></CommandButton>
  <CommandButton command="exportResults" {disabled}>Export</CommandButton>
  <button class="primary grow" {disabled} onclick={() => (app.step = "report")}>Go to the report</button>
</div>

<style>
  div :global(button) {
    height: 34px;
  }
</style>
