<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Saver } from "./saver.svelte.ts";

  const LOOKS = {
    saved: { Icon: Check, text: "Saved", title: "The case is on the disk with every finished edit" },
    saving: { Icon: LoaderCircle, text: "Saving…", title: "The case is being written to the disk" },
    failed: { Icon: TriangleAlert, text: "Not saved", title: "Saving has failed, and is being tried again" },
  };

  let { saver }: { saver: Saver } = $props();
</script>

{#if saver.state !== "off"}
  {const { Icon, text, title } = $derived(LOOKS[saver.state])}
  <span class={["row small quiet", saver.state]} data-testid="save-state" {title}>
    <Icon size={14} class={saver.state === "saving" ? "spin" : ""} />{text}
  </span>
{/if}

<style>
  span {
    flex: none;
    gap: 5px;
    width: 84px;
  }
  .failed {
    color: var(--error);
    font-weight: 600;
  }
</style>
