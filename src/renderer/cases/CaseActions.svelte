<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FileInput from "@lucide/svelte/icons/file-input";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import CommandButton from "../controls/CommandButton.svelte";

  let { disabled }: { disabled: boolean } = $props();
</script>

<div class="row">
  <CommandButton command="segmentAgain" {disabled}><RotateCw size={14} /> Segment again</CommandButton>
  <CommandButton command="importLabels" class="icon" {disabled}><FileInput size={15} /></CommandButton>
  <CommandButton command="exportResults" class="primary grow" {disabled}><Download size={15} /> Export</CommandButton>
</div>

<style>
  div :global(button) {
    height: 34px;
  }
</style>
