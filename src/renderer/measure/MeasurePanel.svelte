<script lang="ts">
  import { formatProduct, formatSide } from "../../core/measure/format.ts";
  import type { CaseMeasures } from "../../core/measure/measures.ts";
  import { methodOf, methodsFor } from "../../core/measure/methods.ts";
  import type { Method } from "../../core/measure/vocabulary.ts";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import Pick from "../editing/Pick.svelte";
  import { display } from "../state/display.svelte.ts";
  import type { Instruments } from "./instruments.ts";
  import MeasuredRow from "./MeasuredRow.svelte";
  import ShiftRow from "./ShiftRow.svelte";

  const NAMES: Record<Method, string> = {
    enhancing: "Enhancing tumour",
    withNecrosis: "Enhancing + enclosed necrosis",
    whole: "Whole tumour",
  };

  let { instruments, measures }: { instruments: Instruments; measures: CaseMeasures } = $props();

  const { measurer } = $derived(instruments);
  const { roles } = $derived(measurer.editor.segmentation);
  const method = $derived(methodOf(measurer.measuring.method, roles));
  const currentId = $derived(measurer.current?.id);
  const measurable = $derived(measures.lesions.filter(({ isMeasurable }) => isMeasurable).length);
  const isNonEnhancing = $derived(measures.volumesMl.enhancing === 0 && Number(measures.volumesMl.whole) > 0);
  const isDrawing = $derived(display.tool === instruments.diameters);
</script>

<Section title="Measurements">
  <Pick
    label="Diameters of"
    names={methodsFor(roles).map((one): [Method, string] => [one, NAMES[one]])}
    bind:value={() => method, (chosen) => measurer.decide({ method: chosen })}
  />
  <ShiftRow {instruments} shift={measures.midlineShift} />
  {#if measurer.notice}<div role="status"><Note tone="info">{measurer.notice}</Note></div>{/if}
  {#if isDrawing}
    <Note tone="info">Drag across a lesion in any axial slice. The line stops at the outline.</Note>
  {:else if isNonEnhancing && method !== "whole"}
    <Note tone="info">Nothing enhances. For non-enhancing disease, choose the whole tumour.</Note>
  {/if}
  <ul class="stack" aria-busy={!measurer.survey}>
    {#each measures.lesions as lesion (lesion.id)}
      <MeasuredRow {measurer} {lesion} {isDrawing} isCurrent={lesion.id === currentId} />
    {:else}
      <li class="quiet small">There is no lesion to measure.</li>
    {/each}
    {#if measures.lesions.some(({ id, areaId }) => id !== String(areaId))}
      <li class="quiet small sum">Letters mark separate cores within one area of T2/FLAIR abnormality.</li>
    {/if}
    {#if measures.lesions.length > 1}
      <li class="row small sum"><span class="grow quiet">All lesions</span>{formatSide(measures)}</li>
    {/if}
    {#if measurable > 1}
      <li class="row small sum">
        <span class="grow quiet">Sum of products, {measurable} measurable lesions</span>
        <span class="figure">{formatProduct(measures.sumOfProductsMm2)}</span>
      </li>
    {/if}
  </ul>
</Section>

<style>
  ul {
    gap: 4px;
  }
  /* Only a wait that can be noticed greys the figures. */
  [aria-busy="true"] {
    opacity: 0.45;
    transition: opacity 0.1s 0.15s;
  }
  .sum {
    padding-inline: 10px;
  }
</style>
