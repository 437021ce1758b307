<script lang="ts">
  import { daysBetween } from "../../core/follow-up/dates.ts";
  import type { FollowedLesion } from "../../core/follow-up/figures.ts";
  import { IDENTITY } from "../../core/geometry/affine.ts";
  import { filledRoles, referenceRole } from "../../core/roles.ts";
  import { workbenchOf } from "../editing/workbench.ts";
  import { drawDiameters } from "../measure/draw.ts";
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
  const isNew = (lesion: FollowedLesion): boolean => !!prior && comparison?.matches.get(lesion)?.earlier.length === 0;

  function sceneOf(volume: Scene["labels"], annotate: Scene["annotate"]): Scene {
    const isDrawn = volume && display.overlay && !display.isPeeking;
    const markings = isDrawn ? [{ volume, colours: display.shownColours, fillOpacity: 0, outlineOpacity: 0.9 }] : [];
    return { shown, tool: display.lookingTool, labels: volume, markings, annotate: isDrawn ? annotate : undefined };
  }

  const now = $derived(
    sceneOf(labels, (context, frame) => {
      const lesions = comparison?.current.figures.lesions ?? [];
      for (const { diameters, isMeasurable } of lesions)
        if (diameters && isMeasurable) drawDiameters(context, frame, diameters);
      nameLesions(context, frame, lesions, IDENTITY, isNew);
    }),
  );
  const then = $derived(
    images && {
      ...sceneOf(images.labels, (context, frame) =>
        nameLesions(context, frame, prior?.figures.lesions ?? [], images.motion),
      ),
      subject: images.subject,
    },
  );
</script>

<div class="views">
  <Pane
    name="Prior"
    detail={prior && date && `${sayDate(prior.date)} · ${counted(daysBetween(prior.date, date), "day")} earlier`}
  >
    {#if then && priorPicture}
      <View {plane} picture={priorPicture} scene={then} {onenlarge} />
      {#if problem}<Unregistered {problem} onretry={() => loader.resume()} />{/if}
    {:else}
      <NoPrior {following} />
    {/if}
  </Pane>
  <Pane name="Current" detail={dotted(date && sayDate(date))}>
    {#if picture}<View {plane} {picture} scene={now} {onenlarge} />{/if}
  </Pane>
  {#if compareStep.showsMap && !navigation.enlarged && prior && comparison && picture && labels}
    <ChangeView
      {comparison}
      {prior}
      {picture}
      {labels}
      before={problem ? undefined : images?.labels}
      scene={now}
      {onenlarge}
    />
  {/if}
</div>

<style>
  .views {
    grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr);
  }
</style>
