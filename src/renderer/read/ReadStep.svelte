<script module lang="ts">
  const noticed = new WeakSet<object>();
</script>

<script lang="ts">
  import Ruler from "@lucide/svelte/icons/ruler";
  import { untrack } from "svelte";
  import { importedNote } from "../../core/editing/current.ts";
  import CaseActions from "../cases/CaseActions.svelte";
  import CommandButton from "../controls/CommandButton.svelte";
  import Section from "../controls/Section.svelte";
  import EditPanel from "../editing/EditPanel.svelte";
  import { editMarkings, previewedLabels, proposedBy } from "../editing/overlay.ts";
  import ToolRail from "../editing/ToolRail.svelte";
  import { workbenchOf } from "../editing/workbench.ts";
  import Comparison from "../lesions/Comparison.svelte";
  import Lesions from "../lesions/Lesions.svelte";
  import { instrumentsOf } from "../measure/instruments.ts";
  import LapsedDiameters from "../measure/LapsedDiameters.svelte";
  import MeasurePanel from "../measure/MeasurePanel.svelte";
  import RunProgress from "../shell/RunProgress.svelte";
  import Workspace from "../shell/Workspace.svelte";
  import { app } from "../state/app.svelte.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import FileComparison from "../transfer/FileComparison.svelte";
  import { takeTurn } from "../views/take-turn.ts";
  import ToolSwitch from "../views/ToolSwitch.svelte";
  import ImageSwitch from "./ImageSwitch.svelte";
  import Layouts from "./Layouts.svelte";
  import LayoutSwitch from "./LayoutSwitch.svelte";
  import OverlayControls from "./OverlayControls.svelte";
  import PanelSwitch from "./PanelSwitch.svelte";
  import Provenance from "./Provenance.svelte";
  import ResultNotes from "./ResultNotes.svelte";
  import Volumes from "./Volumes.svelte";

  let { shown }: { shown: Case } = $props();

  const { outcome } = $derived(shown.run);
  let ready = $state.raw(untrack(() => workbenchOf(shown)));
  const workbench = $derived(ready?.editor.shown === shown ? ready : undefined);
  const segmentation = $derived(workbench?.editor.segmentation);
  const proposed = $derived(workbench && proposedBy(workbench));
  const previewed = $derived(workbench && previewedLabels(workbench, proposed));
  const extraMarkings = $derived(workbench ? editMarkings(workbench, proposed) : []);
  const instruments = $derived(workbench && instrumentsOf(workbench));

  // A result is taken in, measured and drawn in a frame each, to keep each pause short.
  async function takeUp(of: Case): Promise<void> {
    const built = await takeTurn().then(() => workbenchOf(of));
    ready = await takeTurn().then(() => built);
  }

  $effect(() => {
    if (shown.run.segmentation) void takeUp(shown);
  });

  $effect(() => {
    const review = workbench?.review;
    untrack(() => review?.begin());
  });

  $effect(() => instruments?.measurer.follow());

  // An editing tool brings its options into sight.
  $effect(() => {
    if (workbench?.toolbox.tool) display.isMeasuring = false;
  });

  // So does an edit, an undo above all, which must never pass unseen.
  $effect(() => {
    const notice = workbench?.editor.notice;
    if (notice && !noticed.has(notice)) display.isMeasuring = false;
    if (notice) noticed.add(notice);
  });
</script>

<Workspace>
  {#snippet toolbar()}
    <LayoutSwitch />
    <ImageSwitch {shown} />
    <ToolSwitch tool={display.tool}>
      <CommandButton
        class="icon"
        command="rulerTool"
        pressed={display.tool === instruments?.ruler}
        disabled={!instruments}
      >
        <Ruler size={16} />
      </CommandButton>
    </ToolSwitch>
    <span class="grow"></span>
    {#if segmentation}<OverlayControls {segmentation} />{/if}
  {/snippet}

  {#snippet rail()}<ToolRail {workbench} />{/snippet}

  <Layouts {shown} {segmentation} {previewed} {extraMarkings} {instruments} />

  {#snippet panel()}
    {#if workbench && segmentation && instruments}
      {const { imported } = $derived(segmentation)}
      {const notes = $derived([...workbench.editor.draft.model.notes, ...(imported ? [importedNote(imported)] : [])])}
      <Section title="Volumes">
        <Volumes volumesMl={segmentation.volumesMl} cavityMl={workbench.editor.draft.cavityMl} />
        <ResultNotes segmentation={{ ...segmentation, notes }} {shown} />
        <LapsedDiameters measurer={instruments.measurer} />
      </Section>
      <PanelSwitch />
      <!-- It stays in the page, as a list of hundreds of specks is slow to build at the first stroke. -->
      <div class="part" hidden={display.isMeasuring}>
        <EditPanel {workbench} {proposed} />
        <Lesions {workbench} />
      </div>
      {#if display.isMeasuring && instruments.measurer.measures}
        <div class="part"><MeasurePanel {instruments} measures={instruments.measurer.measures} /></div>{/if}
      {#if !display.isMeasuring || workbench.review.compares}<Comparison {workbench} />{/if}
      <FileComparison {workbench} />
    {:else}
      <RunProgress run={shown.run} />
    {/if}
  {/snippet}

  {#snippet foot()}
    {#if segmentation}<Provenance {segmentation} givesWay={workbench?.toolbox.tool !== undefined} />{/if}
    {#if outcome && !shown.run.segmentation}
      <button class="primary" onclick={() => (app.step = "check")}>Back to Check</button>
    {:else}
      <CaseActions disabled={!outcome} />
    {/if}
  {/snippet}
</Workspace>

<style>
  .part:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }
  /* The tab is its heading. */
  .part > :global(:first-child > h2) {
    display: none;
  }
</style>
