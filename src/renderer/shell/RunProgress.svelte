<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import { STAGE_NAMES, STAGES } from "../../core/progress.ts";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import type { Run } from "../state/run.svelte.ts";

  let { run }: { run: Run } = $props();

  const current = $derived(run.outcome ? STAGES.length : STAGES.indexOf(run.progress.stage));
  const stoppedByFinding = $derived(run.alignment?.findings.some(({ stops }) => stops));
</script>

<!-- A finished run keeps its place, so that nothing below moves under the reader's pointer. -->
{#if !run.outcome || run.outcome.status === "done"}
  <Section title="Progress">
    <div class="row status">
      {#if run.outcome}<CircleCheck size={15} color="var(--accent)" />{:else}<LoaderCircle
          size={15}
          class="spin"
        />{/if}
      <p class="grow" role="status">{run.outcome ? "Segmentation finished" : STAGE_NAMES[run.progress.stage]}</p>
      {#if !run.outcome}<button class="compact" onclick={() => run.end()}>Cancel</button>{/if}
    </div>
    <div class="row stages">
      {#each STAGES as stage, index (stage)}
        <progress title={STAGE_NAMES[stage]} value={index === current ? run.progress.fraction : Number(index < current)}
        ></progress>
      {/each}
    </div>
  </Section>
{:else}
  <Section title="No result">
    <div role="alert">
      {#if run.outcome.status === "cancelled"}
        <Note tone="info">The run was cancelled.</Note>
      {:else if stoppedByFinding}
        <Note tone="error">A check has stopped the run. Put right what is named below, then run again.</Note>
      {:else}
        <Note tone="error">{veilWithin(run.outcome.message)}</Note>
      {/if}
    </div>
  </Section>
{/if}

<style>
  .status {
    height: 24px;
  }
  .stages {
    gap: 3px;
  }
  progress {
    flex: 1;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--hover);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
