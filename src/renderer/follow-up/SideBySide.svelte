<script lang="ts">
  import { isComparable } from "../../core/follow-up/compare.ts";
  import { daysBetween } from "../../core/follow-up/dates.ts";
  import type { FollowedLesion } from "../../core/follow-up/figures.ts";
  import { noveltyOf } from "../../core/follow-up/novelty.ts";
  import { IDENTITY } from "../../core/geometry/affine.ts";
  import { filledRoles, referenceRole } from "../../core/roles.ts";
  import { workbenchOf } from "../editing/workbench.ts";
  import { diameterCallipers } from "../measure/callipers.ts";
  import { display } from "../state/display.svelte.ts";
  import { counted, dotted } from "../text.ts";
  import type { Scene } from "../views/scene.ts";
  import View from "../views/View.svelte";
  import ChangeView from "./ChangeView.svelte";
  import { compareStep, type Following } from "./following.svelte.ts";
  import { nameLesions } from "./name-lesions.ts";
  import NoPrior from "./NoPrior.svelte";
  import Pane from "./Pane.svelte";
  import Unregistered from "./Unregistered.svelte";

  let { following }: { following: Following } = $props();

  const { shown, loader, comparison, prior, sayDate } = $derived(following);
  const { navigation } = $derived(shown);
  const plane = $derived(navigation.activePlane);
  const labels = $derived(workbenchOf(shown)?.editor.labels);
  const picture = $derived(shown.shownRole && shown.pictureOf(shown.shownRole));
  const images = $derived(loader.images?.id === prior?.filed.id ? loader.images : undefined);
  const priorPicture = $derived(
    images &&
      picture &&
      (images.pictures[picture.role] ?? images.pictures[referenceRole(filledRoles(images.pictures))]),
  );
  const problem = $derived(prior && loader.unregistered[prior.filed.id]);
  const date = $derived(following.timeline?.open.date);
  const onenlarge = (): void => navigation.toggleEnlarged("slice");
  const markOf = (lesion: FollowedLesion): string | undefined =>
    prior && comparison && isComparable(prior, comparison) ? noveltyOf(lesion, comparison) : undefined;

  function sceneOf(volume: Scene["labels"], lettering: Pick<Scene, "annotate" | "callipers">): Scene {
    const bare = { shown, tool: display.lookingTool, labels: volume, markings: [] };
    if (!volume || !display.overlay || display.isPeeking) return bare;
    const outlines = { volume, colours: display.shownColours, fillOpacity: 0, outlineOpacity: 0.9 };
    return { ...bare, ...lettering, markings: [outlines] };
  }

  const lesions = $derived(comparison?.current.figures.lesions ?? []);
  const now = $derived(
    sceneOf(labels, {
      annotate: (context, frame) => nameLesions(context, frame, lesions, IDENTITY, markOf),
      callipers: (frame) => lesions.flatMap((lesion) => (lesion.isMeasurable ? diameterCallipers(lesion, frame) : [])),
    }),
  );
  const then = $derived.by(() => {
    if (!images || !prior) return undefined;
    const { labels, motion, subject } = images;
    const annotate: Scene["annotate"] = (context, frame) => nameLesions(context, frame, prior.figures.lesions, motion);
    return { ...sceneOf(labels, { annotate }), subject };
  });
</script>

<div class="frame">
  {#if problem}<Unregistered {problem} onretry={() => loader.resume()} />{/if}
  <div class="views grow">
    <Pane
      name="Prior"
      detail={prior && date && `${sayDate(prior.date)} · ${counted(daysBetween(prior.date, date), "day")} earlier`}
    >
      {#if then && priorPicture}
        <View {plane} picture={priorPicture} scene={then} {onenlarge} />
      {:else}
        <NoPrior {following} />
      {/if}
    </Pane>
    <Pane name="Current" detail={dotted(date && sayDate(date))}>
      {#if picture}<View {plane} {picture} scene={now} {onenlarge} />{/if}
    </Pane>
    {#if compareStep.showsMap && !navigation.enlarged && !problem && prior && comparison && picture && labels}
      <ChangeView {comparison} {prior} {picture} {labels} before={images?.labels} scene={now} {onenlarge} />
    {/if}
  </div>
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
  }
  .views {
    min-height: 0;
    grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr);
  }
</style>
