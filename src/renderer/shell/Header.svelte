<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Settings from "@lucide/svelte/icons/settings";
  import VenetianMask from "@lucide/svelte/icons/venetian-mask";
  import X from "@lucide/svelte/icons/x";
  import SaveState from "../cases/SaveState.svelte";
  import CommandButton from "../controls/CommandButton.svelte";
  import { app, type Step } from "../state/app.svelte.ts";
  import { privacy } from "../state/privacy.svelte.ts";
  import { patientDetails, patientTitle, studyDetails } from "../text.ts";

  const STEPS: [Step, string][] = [
    ["open", "Open"],
    ["check", "Check"],
    ["read", "Read"],
    ["compare", "Compare"],
    ["report", "Report"],
  ];
  const study = $derived(app.step === "open" ? undefined : app.case?.subject.study);
</script>

<header class="row">
  <div class="row brand">
    <Brain size={18} color="var(--accent)" />
    <div>
      Gliometer
      {#if app.about?.isTestBuild}<p class="test" title="Not for release">Test build</p>{/if}
    </div>
  </div>
  <nav class="choices" aria-label="Steps">
    {#each STEPS as [step, title], index (step)}
      <button aria-pressed={app.step === step} disabled={!app.canVisit(step)} onclick={() => (app.step = step)}>
        <span class="number figure" aria-hidden="true">{index + 1}</span>{title}
      </button>
    {/each}
  </nav>
  <div class="grow patient" data-testid="patient">
    {#if study}
      <p class="clipped">
        <strong><bdi>{patientTitle(study)}</bdi></strong> <span class="quiet small">{patientDetails(study)}</span>
      </p>
      <p class="quiet small clipped">{studyDetails(study)}</p>
    {/if}
  </div>
  {#if app.case}<SaveState saver={app.case.saver} />{/if}
  {#if app.input || app.case}<button onclick={() => app.close()}><X size={15} /> Close study</button>{/if}
  <CommandButton class="icon" command="hideIdentities" pressed={privacy.isHiding}>
    <VenetianMask size={16} />
  </CommandButton>
  <CommandButton class="icon" command="showShortcuts"><Keyboard size={16} /></CommandButton>
  <CommandButton class="icon" command="showSettings"><Settings size={16} /></CommandButton>
</header>

<style>
  header {
    flex: none;
    height: 46px;
    padding: 0 12px 0 14px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .brand {
    flex: none;
    font-size: 14px;
    font-weight: 650;
  }
  nav {
    margin: 0 10px;
  }
  nav button {
    gap: 5px;
    padding: 0 11px 0 9px;
  }
  .brand,
  .patient {
    line-height: 1.25;
  }
  .test {
    color: var(--warning);
    font-size: 11px;
    font-weight: 500;
  }
  .number {
    color: var(--quiet);
    font-size: 11px;
  }
  strong {
    margin-right: 5px;
    font-weight: 600;
  }
</style>
