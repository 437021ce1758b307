<script lang="ts">
  import type { Study } from "../../core/study.ts";
  import Note from "../controls/Note.svelte";
  import { app } from "../state/app.svelte.ts";
  import { veil } from "../state/privacy.svelte.ts";
  import { dotted, listed } from "../text.ts";
  import { library } from "./library.svelte.ts";
  import { statusOf } from "../../core/cases/summary.ts";
  import { readableTime } from "./wording.ts";

  let { study }: { study: Study } = $props();

  const cases = $derived(library.worklist?.cases.filter(({ studyIds }) => studyIds.includes(study.id)) ?? []);

  library.follow();
</script>

{#if cases.length > 0}
  <section class="stack" aria-label="Cases of this study">
    <Note tone="success">This study has been segmented before. Segmenting it again makes a new case.</Note>
    {#each cases as { id, summary, networks, changedAt } (id)}
      <div class="row">
        <button class="compact" disabled={app.opening?.id === id} onclick={() => app.openCase(id)}>
          Open the case
        </button>
        <span class="small">{statusOf(summary)}</span>
        <span class="small quiet clipped">
          {dotted(veil(`last changed ${readableTime(changedAt)}`, ""), listed(networks))}
        </span>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    padding: 10px 12px;
    border: 1px solid #4cc2ff66;
    border-radius: 8px;
    background: var(--accent-wash);
  }
</style>
