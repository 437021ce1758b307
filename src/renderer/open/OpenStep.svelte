<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import SearchX from "@lucide/svelte/icons/search-x";
  import { app } from "../state/app.svelte.ts";
  import type { Input } from "../state/input.svelte.ts";
  import StudyList from "./StudyList.svelte";
  import StudySetup from "./StudySetup.svelte";

  let { input }: { input: Input } = $props();
</script>

<div class="open">
  <StudyList {input} />
  {#if input.selected}
    {#key input.selected.id}<StudySetup {input} study={input.selected} />{/key}
  {:else if input.isScanning}
    <div class="stack empty">
      <LoaderCircle size={28} class="spin" />
      <p class="quiet">{input.waitingFor}…</p>
    </div>
  {:else}
    <div class="stack empty" role="alert">
      <SearchX size={36} strokeWidth={1.4} color="var(--quiet)" />
      <h3>No DICOM or NIfTI images were found</h3>
      <p class="quiet">Choose the folder that holds the study, or the zip that it came in.</p>
      <button onclick={() => app.choose("folder")}>Open another folder</button>
    </div>
  {/if}
</div>

<style>
  .open {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(270px, 18vw, 360px) minmax(0, 1fr);
  }
  .empty {
    place-self: center;
    align-items: center;
  }
</style>
