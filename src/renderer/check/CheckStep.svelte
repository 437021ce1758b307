<script lang="ts">
  import RunProgress from "../shell/RunProgress.svelte";
  import Workspace from "../shell/Workspace.svelte";
  import type { Case } from "../state/case.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import SequenceSwitch from "../views/SequenceSwitch.svelte";
  import ThreePlanes from "../views/ThreePlanes.svelte";
  import ToolSwitch from "../views/ToolSwitch.svelte";
  import BrainCheck from "./BrainCheck.svelte";
  import CheckActions from "./CheckActions.svelte";
  import Comparisons from "./Comparisons.svelte";
  import ComparisonSwitch from "./ComparisonSwitch.svelte";
  import Registrations from "./Registrations.svelte";

  let { shown }: { shown: Case } = $props();

  const { check } = $derived(shown);
  const { alignment } = $derived(shown.run);
  const picture = $derived(shown.shownRole && shown.pictureOf(shown.shownRole));
</script>

<Workspace>
  {#snippet toolbar()}
    {#if alignment}<ComparisonSwitch {check} />{:else}<SequenceSwitch {shown} pressed={shown.shownRole} />{/if}
    <ToolSwitch tool={display.lookingTool} />
    {#if !alignment && picture}<p class="quiet small">As acquired: the sequences are not registered yet.</p>{/if}
  {/snippet}

  {#if alignment}
    <Comparisons {check} {alignment} />
  {:else if picture}
    <ThreePlanes {picture} scene={{ shown, markings: [], tool: display.lookingTool }} />
  {/if}

  {#snippet panel()}
    <RunProgress run={shown.run} />
    {#if alignment}
      <Registrations {check} {alignment} />
      <BrainCheck {check} {alignment} />
    {/if}
  {/snippet}

  {#snippet foot()}<CheckActions {check} />{/snippet}
</Workspace>
