<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import CommandButton from "../controls/CommandButton.svelte";
  import Section from "../controls/Section.svelte";
  import type { Workbench } from "../editing/workbench.ts";
  import { display } from "../state/display.svelte.ts";
  import LesionRow from "./LesionRow.svelte";

  let { workbench }: { workbench: Workbench } = $props();

  const { editor, review, toolbox } = $derived(workbench);
  const { lesions, disputes } = $derived(review);
  const canDisagree = $derived(editor.draft.model.networks.length > 1);
  const progress = $derived.by(() => {
    if (!disputes) return "";
    const place = disputes.findIndex(({ isCurrent }) => isCurrent);
    return place < 0 ? `: ${disputes.length || "none"} left` : `: ${place + 1} of ${disputes.length}`;
  });
  const currentId = $derived(review.current?.id);
  const colour = $derived(display.palette.labels.get(editor.options.label));
</script>

<Section title="Lesions">
  <ul class="stack">
    {#each lesions as lesion (lesion.id)}
      <LesionRow
        {lesion}
        {colour}
        isCurrent={lesion.id === currentId}
        mayScroll={!toolbox.tool}
        onchoose={() => review.goTo(lesion)}
      />
    {:else}
      <li class="row small">
        {#if editor.draft.isConfirmedEmpty}
          You have confirmed that there is no lesion.
        {:else}
          <button class="compact" title="Marks the case as reviewed (A)" onclick={() => editor.confirmEmpty()}>
            Confirm that there is no lesion
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if canDisagree}
    <div class="row small">
      <span class="grow quiet">Places of disagreement{progress}</span>
      <CommandButton command="previousDispute" class="compact"><ChevronLeft size={14} /></CommandButton>
      <CommandButton command="nextDispute" class="compact"><ChevronRight size={14} /></CommandButton>
    </div>
  {/if}
</Section>

<style>
  ul,
  .row {
    gap: 4px;
  }
</style>
