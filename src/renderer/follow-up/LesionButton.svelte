<script lang="ts">
  import type { Snippet } from "svelte";
  import type { FollowedLesion, TimePoint } from "../../core/follow-up/figures.ts";
  import { IDENTITY, mapPoint } from "../../core/geometry/affine.ts";
  import { formatDiameters, formatMeasurable } from "../../core/measure/index.ts";
  import { formatVolume } from "../../core/volumes.ts";
  import type { Following } from "./following.svelte.ts";

  /** A lesion of any time point with its size. A click shows it. */
  interface Props {
    following: Following;
    point: TimePoint;
    lesion: FollowedLesion;
    children?: Snippet;
  }
  let { following, point, lesion, children }: Props = $props();

  const { timeline, own, shown } = $derived(following);
  const size = $derived.by(() => {
    if (!lesion.diameters) return lesion.whyNotMeasurable;
    return timeline?.plan.criterion === "volume"
      ? formatVolume(lesion.sizes.volume)
      : formatDiameters(lesion.diameters);
  });

  function show(): void {
    const { id } = point.filed;
    const isOpen = id === timeline?.open.filed.id;
    if (!isOpen) following.wantedId = id;
    const motion = isOpen ? IDENTITY : own.motions?.[id];
    const [x, y, z] = lesion.centre;
    if (motion) shown.navigation.jumpTo(mapPoint(motion, [x, y, lesion.diameters?.long.ends[0][2] ?? z]));
  }
</script>

<button class="compact grow" title="{lesion.name}: {formatMeasurable(lesion)}" onclick={show}>
  {lesion.name}
  <span class="quiet">{lesion.side}</span>
  {@render children?.()}
  <span class={["figure grow", { quiet: !lesion.isMeasurable }]}>{size}</span>
</button>

<style>
  button {
    height: 22px;
    padding: 0 4px;
    border: none;
  }
  button:not(:hover) {
    background: none;
  }
  .figure {
    min-width: fit-content;
    text-align: right;
  }
</style>
