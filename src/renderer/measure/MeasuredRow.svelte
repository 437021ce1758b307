<script lang="ts">
  import { formatCrossing, formatDiameters, formatMeasurable, formatPlace } from "../../core/measure/format.ts";
  import type { MeasuredLesion } from "../../core/measure/measures.ts";
  import { capitalised, dotted } from "../../core/text.ts";
  import "../lesions/lesion-card.css";
  import LesionFigures from "./LesionFigures.svelte";
  import type { Measurer } from "./measurer.svelte.ts";

  interface Props {
    measurer: Measurer;
    lesion: MeasuredLesion;
    isCurrent: boolean;
    isDrawing: boolean;
  }
  let { measurer, lesion, isCurrent, isDrawing }: Props = $props();

  const { name, diameters, isMeasurable } = $derived(lesion);
</script>

<li class={["lesion-card", { current: isCurrent }]} aria-label={name}>
  <button class="card" aria-current={isCurrent} onclick={() => measurer.goTo(lesion)}>
    <span class="row">
      <strong class="grow">{name}</strong>
      {#if diameters}<strong class={["figure", { quiet: !isMeasurable }]}>{formatDiameters(diameters)}</strong>{/if}
    </span>
    <span class="small">{dotted(capitalised(formatPlace(lesion)), formatCrossing(lesion))}</span>
    <span class="small quiet">
      {dotted(capitalised(formatMeasurable(lesion)), diameters?.isDragged && "placed by you")}
    </span>
  </button>
  {#if isCurrent}<LesionFigures {measurer} {lesion} {isDrawing} />{/if}
</li>
