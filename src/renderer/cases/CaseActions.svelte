<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import CommandButton from "../controls/CommandButton.svelte";

  let { disabled }: { disabled: boolean } = $props();
</script>

<div class="row">
  <CommandButton command="segmentAgain" {disabled}><RotateCw size={14} /> Segment again</CommandButton>
  <CommandButton command="exportResults" class="primary grow" {disabled}><Download size={15} /> Export</CommandButton>
</div>

<style>
  div :global(button) {
    height: 34px;
  }
</style>
