<script lang="ts">
  import CaseActions from "../cases/CaseActions.svelte";
  import Section from "../controls/Section.svelte";
  import RunProgress from "../shell/RunProgress.svelte";
  import Workspace from "../shell/Workspace.svelte";
  import { app } from "../state/app.svelte.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import ToolSwitch from "../views/ToolSwitch.svelte";
  import Lesions from "./Lesions.svelte";
  import ImageSwitch from "./ImageSwitch.svelte";
  import Layouts from "./Layouts.svelte";
  import LayoutSwitch from "./LayoutSwitch.svelte";
  import OverlayControls from "./OverlayControls.svelte";
  import Provenance from "./Provenance.svelte";
  import ResultNotes from "./ResultNotes.svelte";
  import Volumes from "./Volumes.svelte";

  let { shown }: { shown: Case } = $props();

  const { outcome } = $derived(shown.run);
  const segmentation = $derived(shown.run.segmentation);
</script>

<Workspace>
  {#snippet toolbar()}
    <LayoutSwitch />
    <ImageSwitch {shown} />
    <ToolSwitch tool={display.tool} canMeasure />
    <span class="grow"></span>
    {#if segmentation}<OverlayControls {segmentation} />{/if}
  {/snippet}

  <Layouts {shown} {segmentation} />

  {#snippet panel()}
    {#if segmentation}
      <Section title="Volumes">
        <Volumes {segmentation} />
        <ResultNotes {segmentation} {shown} />
      </Section>
      <Lesions lesions={segmentation.lesions} navigation={shown.navigation} />
    {:else}
      <RunProgress run={shown.run} />
    {/if}
  {/snippet}

  {#snippet foot()}
    {#if segmentation}<Provenance {segmentation} />{/if}
    {#if outcome && !segmentation}
      <button class="primary" onclick={() => (app.step = "check")}>Back to Check</button>
    {:else}
      <CaseActions disabled={!outcome} />
    {/if}
  {/snippet}
</Workspace>
