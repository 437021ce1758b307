<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import { STAGE_NAMES, STAGES } from "../../core/progress.ts";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import type { Run } from "../state/run.svelte.ts";

  let { run }: { run: Run } = $props();

  const current = $derived(STAGES.indexOf(run.progress.stage));
  const stoppedByFinding = $derived(run.alignment?.findings.some(({ stops }) => stops));
</script>

{#if !run.outcome}
  <Section title="Progress">
    <div class="row">
      <LoaderCircle size={15} class="spin" />
      <p class="grow" role="status">{STAGE_NAMES[run.progress.stage]}</p>
      <button class="compact" onclick={() => run.end()}>Cancel</button>
    </div>
    <div class="row stages">
      {#each STAGES as stage, index (stage)}
        <progress title={STAGE_NAMES[stage]} value={index === current ? run.progress.fraction : Number(index < current)}
        ></progress>
      {/each}
    </div>
  </Section>
{:else if run.outcome.status !== "done"}
  <Section title="No result">
    <div role="alert">
      {#if run.outcome.status === "cancelled"}
        <Note tone="info">The run was cancelled.</Note>
      {:else if stoppedByFinding}
        <Note tone="error">A check has stopped the run. Put right what is named below, then run again.</Note>
      {:else}
        <Note tone="error">{run.outcome.message}</Note>
      {/if}
    </div>
  </Section>
{/if}

<style>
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
