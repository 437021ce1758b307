<script lang="ts">
  import type { Role } from "../../core/roles.ts";
  import type { Segmentation } from "../../core/segmentation.ts";
  import type { Marking } from "../imaging/markings.ts";
  import { callipersOf, type Instruments } from "../measure/instruments.ts";
  import { display } from "../state/display.svelte.ts";
  import type { Case } from "../state/case.svelte.ts";
  import SurfaceView from "../surface/SurfaceView.svelte";
  import ThreePlanes from "../views/ThreePlanes.svelte";
  import { CROSSHAIR_TOOL } from "../views/tools.ts";
  import type { Frame } from "../views/view-tool.ts";
  import View from "../views/View.svelte";
  import { resultMarkings } from "./result-markings.ts";
  import { subtractionOf } from "./subtraction-of.ts";

  interface Props {
    shown: Case;
    segmentation?: Segmentation;
    /** The labels with any edit in progress, for the overlay alone. */
    previewed?: Segmentation["labels"];
    extraMarkings: readonly Marking[];
    instruments?: Instruments;
  }
  let { shown, segmentation, previewed, extraMarkings, instruments }: Props = $props();

  const { navigation } = $derived(shown);
  const { alignment } = $derived(shown.run);
  const markings = $derived(
    segmentation && previewed ? [...resultMarkings({ ...segmentation, labels: previewed }), ...extraMarkings] : [],
  );
  const tool = $derived(instruments && display.tool === CROSSHAIR_TOOL ? instruments.crosshair : display.tool);
  const callipers = $derived(instruments && ((frame: Frame) => callipersOf(instruments, frame)));
  const scene = $derived({ shown, markings, tool, callipers, labels: segmentation?.labels });
  const subtraction = $derived(navigation.showsSubtraction ? subtractionOf(shown) : undefined);
  const picture = $derived(subtraction ?? (shown.shownRole && shown.pictureOf(shown.shownRole)));
  const sideBySide = $derived(shown.roles.flatMap((role) => shown.pictureOf(role) ?? []));

  function enlarge(role: Role): void {
    shown.show(role);
    navigation.showsSubtraction = false;
    navigation.toggleEnlarged("slice");
  }
</script>

{#snippet surface()}
  {#if alignment}<SurfaceView {navigation} brain={alignment.brain} labels={segmentation?.labels} />{/if}
{/snippet}

{#if navigation.enlarged === "surface"}
  {@render surface()}
{:else if display.layout === "sequences" && !navigation.enlarged}
  <div class={["views", { four: sideBySide.length === 4 }]}>
    {#each sideBySide as one (one.role)}
      <View plane={navigation.activePlane} picture={one} {scene} onenlarge={() => enlarge(one.role)} />
    {/each}
  </div>
{:else if picture}
  <ThreePlanes {picture} {scene} fourth={display.layout === "surface" ? surface : undefined} />
{/if}

<style>
  div {
    grid: 1fr / auto-flow 1fr;
  }
  .four {
    grid: 1fr 1fr / 1fr 1fr;
  }
</style>
