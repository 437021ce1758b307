<script lang="ts">
  import PencilRuler from "@lucide/svelte/icons/pencil-ruler";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { REGIONS, REGION_NAMES } from "../../core/labels.ts";
  import { formatAreaSize, formatProduct, formatSize, SIZE_ORDER } from "../../core/measure/format.ts";
  import type { MeasuredLesion } from "../../core/measure/measures.ts";
  import { formatVolume, NOT_ASSESSABLE } from "../../core/volumes.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import LocationPicker from "./LocationPicker.svelte";
  import type { Measurer } from "./measurer.svelte.ts";

  let { measurer, lesion, isDrawing }: { measurer: Measurer; lesion: MeasuredLesion; isDrawing: boolean } = $props();

  const { id, diameters, volumesMl, sizeOf } = $derived(lesion);
  const areaSize = $derived(formatAreaSize(lesion));
  /** A sole lesion's volumes are the totals, which stand above. */
  const regions = $derived(
    measurer.measures?.lesions.length === 1 ? [] : REGIONS.filter((region) => volumesMl[region] !== NOT_ASSESSABLE),
  );
</script>

<dl class="small">
  {#if diameters}
    <dt>Product of diameters</dt>
    <dd class="figure">{formatProduct(diameters.productMm2)}</dd>
  {/if}
  <dt title="Front to back, side to side, and foot to head">{sizeOf === "core" ? "Core" : "Size"}, {SIZE_ORDER}</dt>
  <dd class="figure">{formatSize(lesion)}</dd>
  {#if areaSize}
    <dt>With T2/FLAIR abnormality</dt>
    <dd class="figure">{areaSize}</dd>
  {/if}
  {#each regions as region (region)}
    <dt>{REGION_NAMES[region].replace(/ \(.*/, "")}</dt>
    <dd class="figure">{formatVolume(volumesMl[region])}</dd>
  {/each}
</dl>
<div class="row actions" {@attach (row) => row.parentElement?.scrollIntoView({ block: "nearest" })}>
  <LocationPicker picked={lesion.locations} onpick={(locations) => measurer.locate(id, locations)} />
  <CommandButton command="diametersTool" class="compact" pressed={isDrawing} disabled={!diameters}>
    <PencilRuler size={12} />Redraw
  </CommandButton>
  <CommandButton
    command="resetDiameters"
    class="compact"
    disabled={!diameters?.isDragged && !lesion.hasLapsedDiameters}
  >
    <RotateCcw size={12} />Reset
  </CommandButton>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    margin: 0 9px 6px;
    padding-top: 5px;
    border-top: 1px solid #4cc2ff33;
    user-select: text;
  }
  dt {
    color: var(--quiet);
  }
  dd {
    text-align: right;
  }
</style>
