<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import { app } from "../state/app.svelte.ts";
  import type { Input } from "../state/input.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import { counted, patientDetails, patientTitle, studyDetails } from "../text.ts";
  import Thumbnail from "./Thumbnail.svelte";

  const THUMBNAILS = 4;
  const PROBLEMS = 200;

  let { input }: { input: Input } = $props();

  const { studies, fileCount, problems } = $derived(input.listing);
</script>

<aside>
  <div class="grow list">
    <Section title="Studies">
      {#each studies as study (study.id)}
        {const usable = $derived(study.series.filter(({ unusable }) => !unusable))}
        <button class="card" aria-current={study.id === input.selected?.id} onclick={() => input.select(study)}>
          <strong class="clipped"><bdi>{patientTitle(study)}</bdi></strong>
          <span class="quiet small clipped">{patientDetails(study)}</span>
          <span class="small clipped">{studyDetails(study)}</span>
          <span class="strip quiet small">
            {#each usable.slice(0, THUMBNAILS) as series (series.id)}<Thumbnail {input} {series} />{/each}
            {#if usable.length === 0}<span class="none">Nothing to segment</span>{/if}
            <span class="count">{study.series.length} series</span>
          </span>
        </button>
      {/each}
    </Section>
    {#if problems.length > 0}
      <Section title="Problems">
        {#each problems.slice(0, PROBLEMS) as problem, index (index)}<Note tone="warning">
            {veilWithin(problem)}
          </Note>{/each}
        {#if problems.length > PROBLEMS}<p class="quiet small">And {problems.length - PROBLEMS} more.</p>{/if}
      </Section>
    {/if}
  </div>
  <div class="row status quiet small figure">
    {#if input.isScanning}
      <LoaderCircle size={14} class="spin" />
      <span class="grow" role="status">{fileCount > 0 ? `Scanning: ${counted(fileCount, "file")}` : "Opening…"}</span>
      <button class="compact" onclick={() => app.close()}>Cancel</button>
    {:else}
      <span role="status">{counted(studies.length, "study", "studies")} in {counted(fileCount, "file")}</span>
    {/if}
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .list {
    overflow-y: auto;
  }
  .card {
    contain-intrinsic-height: auto 120px;
    content-visibility: auto;
  }
  strong {
    font-weight: 600;
  }
  .strip {
    display: grid;
    grid-template-columns: repeat(4, 38px) 1fr;
    align-items: end;
    gap: 3px;
    margin-top: 5px;
  }
  .none {
    grid-column: span 4;
  }
  .count {
    grid-column: 5;
    text-align: right;
  }
  .status {
    flex: none;
    height: 55px;
    padding: 0 14px;
    border-top: 1px solid var(--line);
  }
</style>
