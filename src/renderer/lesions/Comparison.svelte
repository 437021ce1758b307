<script lang="ts">
  import { REGION_NAMES } from "../../core/labels.ts";
  import { formatVolume, measureVolumes } from "../../core/volumes.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import FigureTable from "../controls/FigureTable.svelte";
  import Section from "../controls/Section.svelte";
  import type { Workbench } from "../editing/workbench.ts";

  let { workbench }: { workbench: Workbench } = $props();

  const COMPARED = ["enhancing", "core", "whole"] as const;

  const { editor, review } = $derived(workbench);
  const { model } = $derived(editor.draft);
  const before = $derived(measureVolumes(model.labels, model.roles));
  const now = $derived(editor.segmentation.volumesMl);
</script>

{#if editor.draft.isCorrected || review.compares}
  <Section title="The model's result">
    <div class="row">
      <CommandButton command="compare" class="compact grow" pressed={review.compares}>Show its outlines</CommandButton>
      <CommandButton command="revertAll" class="compact grow">Revert everything</CommandButton>
    </div>
    {#if review.compares}
      <FigureTable
        head={["Its outlines are white.", "Model", "Now"]}
        rows={COMPARED.map((region) => [REGION_NAMES[region], formatVolume(before[region]), formatVolume(now[region])])}
      />
    {/if}
  </Section>
{/if}
