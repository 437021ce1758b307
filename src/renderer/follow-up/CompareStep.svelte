<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { BEFORE_SURGERY } from "../../core/follow-up/cautions.ts";
  import { summarise } from "../../core/follow-up/summarise.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import Note from "../controls/Note.svelte";
  import Workspace from "../shell/Workspace.svelte";
  import { app } from "../state/app.svelte.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import PlaneSwitch from "../views/PlaneSwitch.svelte";
  import SequenceSwitch from "../views/SequenceSwitch.svelte";
  import ToolSwitch from "../views/ToolSwitch.svelte";
  import Baseline from "./Baseline.svelte";
  import Changes from "./Changes.svelte";
  import { compareStep, Following } from "./following.svelte.ts";
  import LesionMatches from "./LesionMatches.svelte";
  import Response from "./Response.svelte";
  import SideBySide from "./SideBySide.svelte";
  import Timeline from "./Timeline.svelte";
  import Trend from "./Trend.svelte";
  import Waiting from "./Waiting.svelte";

  let { shown }: { shown: Case } = $props();

  const following = untrack(() => new Following(shown));
  const { loader } = following;
  const { navigation } = $derived(shown);
  const { timeline, comparison, prior } = $derived(following);
  const summary = $derived(comparison && summarise(comparison, following.ownMethod, following.sayDate));

  onMount(() => {
    compareStep.following = following;
    navigation.enlarged = undefined;
    navigation.activePlane = "axial";
    return () => {
      compareStep.following = navigation.enlarged = undefined;
      loader.cancel();
    };
  });

  $effect(() => {
    if (loader.task || loader.halt !== undefined) return;
    const task = following.nextTask;
    untrack(() => {
      following.keepUp();
      if (task) void loader.start(task);
    });
  });
</script>

<Workspace>
  {#snippet toolbar()}
    <PlaneSwitch {shown} />
    <SequenceSwitch {shown} pressed={shown.shownRole} />
    <ToolSwitch tool={display.lookingTool} />
    <span class="grow"></span>
    <CommandButton command="toggleOverlay" pressed={display.overlay}>Contours</CommandButton>
    <CommandButton command="toggleChangeMap" pressed={compareStep.showsMap} disabled={!prior}>
      Map of change
    </CommandButton>
  {/snippet}

  <div class="both">
    <SideBySide {following} />
    {#if !navigation.enlarged}
      <div class="history">
        {#if timeline}<Timeline {following} {timeline} {summary} />{/if}
        {#if timeline && summary && prior}<Trend {following} plan={timeline.plan} {summary} />{/if}
      </div>
    {/if}
  </div>

  {#snippet panel()}
    {#if comparison && summary}
      {#if comparison.timeline.priors.length > 0}<Response {following} {comparison} {summary} />{/if}
      {#if comparison.current.date}<Baseline {following} {comparison} />{/if}
      {#if prior}
        <LesionMatches {following} {comparison} {prior} />
        <Changes changes={summary.changes} sayDate={following.sayDate} />
      {/if}
    {/if}
  {/snippet}

  {#snippet foot()}
    <Waiting {following} />
    <Note tone="info">{BEFORE_SURGERY}</Note>
    <button class="primary" onclick={() => (app.step = "report")}>Go to the report</button>
  {/snippet}
</Workspace>

<style>
  .both {
    display: grid;
    grid: minmax(0, 1fr) / minmax(0, 1fr);
    grid-auto-rows: clamp(210px, 28vh, 320px);
  }
  .history {
    display: grid;
    grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
</style>
