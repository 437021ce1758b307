<script lang="ts">
  import { DICOM_FORMATS, type Format } from "../../core/transfer/formats.ts";
  import Note from "../controls/Note.svelte";
  import { transfer } from "./transfer.svelte.ts";

  let { whyNoDicom, isSigned }: { whyNoDicom?: string; isSigned: boolean } = $props();

  const WORDS = $derived<Record<Format, readonly [title: string, use: string]>>({
    pdf: ["Report", `${isSigned ? "Signed" : "A draft"}, as PDF${whyNoDicom ? "" : " and as DICOM"}`],
    csv: ["CSV", "Volumes and diameters, for a spreadsheet"],
    stl: ["STL", "Surfaces, for 3-D models"],
    seg: ["SEG", "The labels on the original slices"],
    rtstruct: ["RTSTRUCT", "Contours, for planning systems"],
    sr: ["SR", "Volumes and diameters, for an archive"],
  });
</script>

{#snippet choice(format: Format, isPossible = true)}
  <label class={{ quiet: !isPossible }}>
    <input
      type="checkbox"
      disabled={!isPossible}
      checked={isPossible && transfer.formats.includes(format)}
      onchange={() => transfer.toggle(format)}
    />
    <span>{WORDS[format][0]}</span>
    <span class="quiet small">{WORDS[format][1]}</span>
  </label>
{/snippet}

<div>
  <label>
    <input type="checkbox" checked disabled />
    <span>NIfTI</span>
    <span class="quiet small">The labels, with their figures as JSON</span>
  </label>
  {#each ["pdf", "csv", "stl"] as const as format (format)}{@render choice(format)}{/each}
</div>
<div>
  <h2>DICOM</h2>
  {#each DICOM_FORMATS as format (format)}{@render choice(format, !whyNoDicom)}{/each}
</div>
{#if whyNoDicom}<Note tone="info">{whyNoDicom}</Note>{/if}

<style>
  label {
    display: grid;
    grid-template-columns: auto 84px 1fr;
    gap: 9px;
    align-items: center;
    padding: 4px 0;
  }
  label:has(:enabled) {
    cursor: pointer;
  }
  h2 {
    margin-bottom: 3px;
  }
</style>
