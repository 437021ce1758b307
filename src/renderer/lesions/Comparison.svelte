<script lang="ts">
  import { REGION_NAMES } from "../../core/labels.ts";
  import { formatVolume, measureVolumes } from "../../core/volumes.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import Section from "../controls/Section.svelte";
  import type { Workbench } from "../editing/workbench.ts";

  let { workbench }: { workbench: Workbench } = $props();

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
      <table class="small" {@attach (table) => table.scrollIntoView({ block: "nearest" })}>
        <thead><tr class="quiet"><td>Its outlines are white.</td><th>Model</th><th>Now</th></tr></thead>
        <tbody>
          {#each ["enhancing", "core", "whole"] as const as region (region)}
            <tr>
              <td>{REGION_NAMES[region]}</td>
              <td class="figure">{formatVolume(before[region])}</td>
              <td class="figure">{formatVolume(now[region])}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </Section>
{/if}

<style>
  th,
  .figure {
    font-weight: inherit;
    text-align: right;
  }
</style>
