<script lang="ts">
  import type { PatientPoint } from "../../core/geometry/affine.ts";
  import { LABEL_NAMES } from "../../core/imaging/labels.ts";
  import { pictureValueAt } from "../../core/imaging/picture.ts";
  import { depthAxis } from "../../core/imaging/planes.ts";
  import { valueAt } from "../../core/imaging/value-at.ts";
  import { capitalised, dotted, patientTitle, readableDate, readableValue, seriesTitle } from "../text.ts";
  import type { Scene } from "./scene.ts";
  import type { Frame } from "./view-tool.ts";

  let { frame, scene, pointer }: { frame: Frame; scene: Scene; pointer?: PatientPoint } = $props();

  const { plane, picture, depthMm, pixelsPerMm, navigation } = $derived(frame);
  const { study, series } = $derived(scene.subject ?? scene.shown.subject);
  const source = $derived(series[picture.role]);
  const isOneSequence = $derived(picture.sequences.length === 1);
  // Not R and L: a scan's origin may lie far from the midline, and a letter would be read as the lesion's side.
  const position = $derived(`${capitalised(plane)} · ${"xyz"[depthAxis(plane)]} ${depthMm.toFixed(1)} mm`);
  const barMm = $derived([50, 20, 10, 5].find((lengthMm) => lengthMm * pixelsPerMm < 100) ?? 1);

  const windowText = $derived.by(() => {
    const [{ lower, upper }, { black, white }] = [navigation.greyWindow(picture), picture.sequences[0]];
    const [width, level] = [(upper - lower) * (white - black), black + ((upper + lower) / 2) * (white - black)];
    return `W ${readableValue(width)} · L ${readableValue(level)}`;
  });

  const underPointer = $derived.by(() => {
    if (!pointer || !isOneSequence) return undefined;
    const [value, label] = [pictureValueAt(picture, pointer), scene.labels && valueAt(scene.labels, pointer)];
    return dotted(value !== undefined && readableValue(value), LABEL_NAMES.get(label ?? 0));
  });
</script>

<div class="top left">
  <p class="clipped"><bdi>{patientTitle(study)}</bdi></p>
  <p>{readableDate((source?.study ?? study).date)}</p>
</div>
<div class="top right">
  <p class="strong">{picture.title}</p>
  {#if isOneSequence}
    <p class="clipped">{picture.minus ? "Contrast T1 − T1" : source && seriesTitle(source.series)}</p>
  {/if}
</div>
<div class="bottom left">
  {#if underPointer}<p class="strong figure" data-testid="under-pointer">{underPointer}</p>{/if}
  <p class={["figure", { strong: navigation.activePlane === plane }]} data-testid="position">
    {position}
  </p>
</div>
<div class="bottom right">
  {#if isOneSequence}<p class="figure" data-testid="window">{windowText}</p>{/if}
  <p class="bar figure" style:width="{barMm * pixelsPerMm}px">{barMm} mm</p>
</div>

<style>
  div {
    position: absolute;
    max-width: calc(50% - 24px);
    color: #bcc6d2;
    font-size: 11px;
  }
  .top {
    top: 6px;
  }
  .bottom {
    bottom: 6px;
  }
  .left {
    left: 9px;
  }
  .right {
    right: 9px;
    text-align: right;
  }
  .strong {
    color: var(--text);
  }
  .top .strong {
    font-size: 12px;
    font-weight: 600;
  }
  .bar {
    margin: 0 0 2px auto;
    border-bottom: 1px solid var(--text);
  }
</style>
