<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import CommandButton from "../controls/CommandButton.svelte";
  import Section from "../controls/Section.svelte";
  import type { Workbench } from "../editing/workbench.ts";
  import { display } from "../state/display.svelte.ts";
  import LesionRow from "./LesionRow.svelte";

  let { workbench }: { workbench: Workbench } = $props();

  const { editor, review } = $derived(workbench);
  const { lesions, disputes, dispute } = $derived(review);
  const currentId = $derived(review.current?.id);
  const colour = $derived(display.palette.labels.get(editor.options.label));
</script>

{#if lesions.length > 0 || disputes.length > 0}
  <Section title="Lesions">
    <ul class="stack">
      {#each lesions as lesion (lesion.id)}
        <LesionRow {lesion} {colour} isCurrent={lesion.id === currentId} onchoose={() => review.goTo(lesion)} />
      {/each}
    </ul>
    {#if disputes.length > 0}
      <div class="row small">
        <span class="grow quiet">
          Disagreement:
          {dispute < 0 ? "" : `${dispute + 1} of `}{disputes.length}
          {disputes.length === 1 ? "place" : "places"}
        </span>
        <CommandButton command="previousDispute" class="compact"><ChevronLeft size={14} /></CommandButton>
        <CommandButton command="nextDispute" class="compact"><ChevronRight size={14} /></CommandButton>
      </div>
    {/if}
  </Section>
{/if}

<style>
  ul,
  .row {
    gap: 4px;
  }
</style>
