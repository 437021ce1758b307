<script lang="ts">
  import { CHANGE, mapChange } from "../../core/follow-up/change-map.ts";
  import type { Comparison } from "../../core/follow-up/compare.ts";
  import type { TimePoint } from "../../core/follow-up/figures.ts";
  import { TREND_REGIONS } from "../../core/follow-up/trend.ts";
  import type { Volume } from "../../core/image/volume.ts";
  import type { Picture } from "../../core/imaging/picture.ts";
  import { REGION_NAMES } from "../../core/labels.ts";
  import { formatVolume, NOT_ASSESSABLE } from "../../core/volumes.ts";
  import { display } from "../state/display.svelte.ts";
  import type { Scene } from "../views/scene.ts";
  import View from "../views/View.svelte";
  import Pane from "./Pane.svelte";

  interface Props {
    comparison: Comparison;
    prior: TimePoint;
    picture: Picture;
    labels: Volume<Uint8Array>;
    /** The prior's labels, once they have been read. */
    before?: Volume<Uint8Array>;
    scene: Scene;
    onenlarge: () => void;
  }
  let { comparison, prior, picture, labels, before, scene, onenlarge }: Props = $props();

  const [GREW, SHRANK] = ["#ff7a3d", "#4c9bff"];
  const CHANGED = new Map<number, string>([
    [CHANGE.grew, GREW],
    [CHANGE.shrank, SHRANK],
  ]);
  const KEPT = new Map([[CHANGE.kept, "#e2e7ee"]]);

  const { shown, tool } = $derived(scene);
  let wanted = $state<string>();
  const regions = $derived(
    TREND_REGIONS.filter((one) =>
      [prior, comparison.current].every(({ figures }) => figures.volumesMl[one] !== NOT_ASSESSABLE),
    ),
  );
  // A ring that widens would show as shrinking on its inside, so the core comes before the enhancing tumour.
  const region = $derived(
    [wanted, comparison.method === "whole" ? "whole" : "core", ...regions]
      .map((name) => regions.find((one) => one === name))
      .find(Boolean),
  );
  const map = $derived(before && region && mapChange(before.data, labels, region));
  const markings = $derived(
    map && !display.isPeeking
      ? [
          { volume: map, colours: KEPT, fillOpacity: 0.12, outlineOpacity: 0 },
          { volume: map, colours: CHANGED, fillOpacity: 0.6, outlineOpacity: 0.9 },
        ]
      : [],
  );
</script>

<Pane name="Change">
  {#snippet side()}
    <select aria-label="Region of the map" value={region} onchange={(event) => (wanted = event.currentTarget.value)}>
      {#each regions as one (one)}<option value={one}>{REGION_NAMES[one]}</option>{/each}
    </select>
  {/snippet}
  {#if map}
    <View plane={shown.navigation.activePlane} {picture} scene={{ shown, tool, markings }} {onenlarge} />
    <p class="row small figure" data-testid="change-key">
      <i style:background={GREW}></i>Grew {formatVolume(map.grewMl)}
      <i style:background={SHRANK}></i>Shrank {formatVolume(map.shrankMl)}
    </p>
  {:else if !region}
    <span class="quiet">The two studies show no region in common.</span>
  {/if}
</Pane>

<style>
  select {
    height: 22px;
    padding: 0 4px;
  }
  p {
    position: absolute;
    bottom: 40px;
    left: 50%;
    gap: 6px;
    padding: 2px 9px 2px 2px;
    border-radius: var(--radius);
    background: #000b;
    translate: -50%;
    pointer-events: none;
  }
  i {
    flex: none;
    width: 9px;
    height: 9px;
    margin-left: 7px;
    border-radius: 2px;
  }
  span {
    place-self: center;
  }
</style>
