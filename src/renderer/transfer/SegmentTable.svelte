<script lang="ts">
  import { voxelVolumeMl } from "../../core/geometry/grid.ts";
  import type { Segmentation } from "../../core/segmentation.ts";
  import { MEANING_LABELS } from "../../core/transfer/paint-segments.ts";
  import type { ImportedSegment } from "../../core/transfer/segments.ts";
  import { formatVolume } from "../../core/volumes.ts";
  import { display } from "../state/display.svelte.ts";
  import { veil } from "../state/privacy.svelte.ts";
  import { meaningName, meaningsFor, type Choice } from "./meanings.ts";

  interface Props {
    segments: readonly ImportedSegment[];
    segmentation: Segmentation;
    choices: Choice[];
  }
  let { segments, segmentation, choices = $bindable() }: Props = $props();

  const colourOf = (choice: Choice): string | undefined =>
    choice && choice !== "none" ? display.palette.labels.get(MEANING_LABELS[choice][0]) : undefined;
</script>

<div>
  <table>
    <thead>
      <tr class="quiet small"><th>Segment</th><th class="figure">Volume</th><th colspan="2">Take it as</th></tr>
    </thead>
    <tbody>
      {#each segments as { name, indices, outsideMl }, n (n)}
        {const shownName = $derived(veil(name, `Segment ${n + 1}`))}
        <tr>
          <td class="name clipped" title={shownName}>{shownName}</td>
          <td class="figure">
            {formatVolume(indices.length * voxelVolumeMl(segmentation.labels.grid))}
            {#if outsideMl > 0}<p class="small outside">+ {formatVolume(outsideMl)} outside</p>{/if}
          </td>
          <td class="swatch"><span style:background={colourOf(choices[n])}></span></td>
          <td>
            <select aria-label="Take {shownName} as" class={{ open: !choices[n] }} bind:value={choices[n]}>
              <option value="" disabled>Choose…</option>
              {#each meaningsFor(segmentation.roles) as meaning (meaning)}
                <option value={meaning}>{meaningName(meaning)}</option>
              {/each}
              <option value="none">Leave out</option>
            </select>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: 34vh;
    overflow-y: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th {
    font-weight: inherit;
    text-align: left;
  }
  td,
  th {
    padding: 3px 0;
  }
  .name {
    width: 100%;
    max-width: 0;
  }
  .figure {
    padding-inline: 8px 14px;
    text-align: right;
  }
  .outside {
    color: var(--warning);
  }
  span {
    display: block;
    width: 10px;
    height: 10px;
    margin-right: 7px;
    border-radius: 2px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  select {
    width: 180px;
  }
  .open {
    border-color: var(--warning);
  }
</style>
