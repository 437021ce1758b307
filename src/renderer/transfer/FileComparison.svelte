<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { isAssessable } from "../../core/labels.ts";
  import { compareLabels } from "../../core/transfer/compare-labels.ts";
  import { formatVolume } from "../../core/volumes.ts";
  import FigureTable from "../controls/FigureTable.svelte";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import type { Workbench } from "../editing/workbench.ts";
  import { veil } from "../state/privacy.svelte.ts";
  import { COMPARISON_COLOUR } from "./comparison.ts";
  import { meaningName } from "./meanings.ts";

  let { workbench }: { workbench: Workbench } = $props();

  const { editor } = $derived(workbench);
  const { comparison } = $derived(editor);

  const rows = $derived.by(() => {
    if (!comparison) return [];
    const { labels, volumesMl, roles } = editor.segmentation;
    const regions = comparison.regions.filter((region) => region === "cavity" || isAssessable(region, roles));
    return compareLabels({ ...comparison, regions }, labels, (region) =>
      region === "cavity" ? editor.draft.cavityMl : Number(volumesMl[region]),
    );
  });
</script>

{#if comparison}
  <Section title="Compared with a file">
    <div class="row small">
      <span class="swatch" style:border-color={COMPARISON_COLOUR}></span>
      <span class="grow clipped">{veil(comparison.fileName)}</span>
      <button class="icon compact" title="Stop comparing" onclick={() => (editor.comparison = undefined)}>
        <X size={13} />
      </button>
    </div>
    {#key comparison}
      <FigureTable
        head={["", "File", "Now", "Dice"]}
        rows={rows.map(({ region, fileMl, caseMl, dice }) => [
          meaningName(region),
          formatVolume(fileMl),
          formatVolume(caseMl),
          dice?.toFixed(2) ?? "–",
        ])}
      />
    {/key}
    {#if comparison.outsideMl > 0}
      <Note tone="warning">
        {formatVolume(comparison.outsideMl)} of the file lies outside the case's grid, and is not counted.
      </Note>
    {/if}
  </Section>
{/if}

<style>
  .swatch {
    flex: none;
    width: 10px;
    height: 10px;
    border: 1.5px solid;
    border-radius: 2px;
  }
</style>
