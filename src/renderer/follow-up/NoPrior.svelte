<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import { isDemo } from "../../core/follow-up/demo.ts";
  import { isAnonymous } from "../../core/follow-up/patient.ts";
  import type { Timeline } from "../../core/follow-up/timeline.ts";
  import type { Following } from "./following.svelte.ts";

  let { following }: { following: Following } = $props();

  const { loader, timeline, prior, shown } = $derived(following);

  function advice({ open, visits, priors }: Timeline): string {
    if (!open.date) return "This study has no date. Give it one in the timeline below.";
    if (priors.length > 0) return "The earlier cases cannot be read.";
    if (visits.some(({ absence }) => absence === "undated"))
      return "Give the other cases their dates in the timeline below.";
    if (isAnonymous(open.filed))
      return "This study does not say whose it is. Join its earlier cases in the timeline below.";
    return "Open and segment an earlier study of this patient, and it will be here.";
  }
</script>

<div class="stack">
  {#if loader.task}
    <LoaderCircle size={24} class="spin" />
  {:else if timeline && !prior && loader.halt === undefined}
    <h3>No earlier study</h3>
    <p class="quiet">{advice(timeline)}</p>
    {#if isDemo(shown.subject.study) && timeline.visits.every(({ date }) => date === timeline.open.date)}
      <button onclick={() => loader.start(loader.addDemo())}>Add an earlier demo study</button>
    {/if}
  {/if}
</div>

<style>
  div {
    place-self: center;
    align-items: center;
    max-width: 300px;
    text-align: center;
  }
</style>
