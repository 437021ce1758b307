<script lang="ts">
  import { LABEL, REGION_LABELS, REGION_NAMES, REGIONS, type Region } from "../../core/labels.ts";
  import { formatVolume, NOT_ASSESSABLE, type VolumesMl } from "../../core/volumes.ts";
  import { LABEL_NAMES } from "../../core/imaging/labels.ts";
  import { display } from "../state/display.svelte.ts";

  let { volumesMl, cavityMl }: { volumesMl: VolumesMl; cavityMl: number } = $props();

  const isMarked = (label: number): boolean =>
    REGIONS.some((region) => String(REGION_LABELS[region]) === String(label) && Number(volumesMl[region]) > 0);

  /** A stripe for each label that makes up the region. */
  function swatch(region: Region): string {
    if (volumesMl[region] === NOT_ASSESSABLE) return "none";
    const labels = volumesMl.core === NOT_ASSESSABLE ? [LABEL.oedema] : REGION_LABELS[region].filter(isMarked);
    const stripes = (labels.length > 0 ? labels : REGION_LABELS[region]).map(
      (label, i, all) =>
        `${display.palette.labels.get(label)} ${(100 * i) / all.length}% ${(100 * (i + 1)) / all.length}%`,
    );
    return `linear-gradient(${stripes.join()})`;
  }
</script>

<table>
  <tbody>
    {#each REGIONS as region (region)}
      <tr class={[region, { quiet: volumesMl[region] === NOT_ASSESSABLE }]}>
        <td><span style:background={swatch(region)}></span></td>
        <th scope="row">{REGION_NAMES[region]}</th>
        <td class="figure">{formatVolume(volumesMl[region])}</td>
      </tr>
    {/each}
    {#if cavityMl > 0}
      <tr>
        <td><span style:background={display.palette.labels.get(LABEL.cavity)}></span></td>
        <th scope="row">{LABEL_NAMES.get(LABEL.cavity)}</th>
        <td class="figure">{formatVolume(cavityMl)}</td>
      </tr>
    {/if}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    user-select: text;
  }
  td,
  th {
    padding: 4px 0;
    vertical-align: baseline;
  }
  @media (height < 900px) {
    td,
    th {
      padding-block: 2px;
    }
  }
  th {
    width: 100%;
    padding-inline: 8px;
    font-weight: inherit;
    text-align: left;
  }
  span {
    display: inline-block;
    width: 10px;
    height: 10px;
    border-radius: 2px;
  }
  .figure {
    font-size: 14px;
    font-weight: 600;
    text-align: right;
  }
  .quiet .figure {
    font-size: 12px;
    font-weight: 400;
  }
  .quiet span {
    box-shadow: inset 0 0 0 1px #4a5563;
  }
  .oedema > * {
    padding-bottom: 8px;
  }
  .core > * {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
