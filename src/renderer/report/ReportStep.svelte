<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import FileDown from "@lucide/svelte/icons/file-down";
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import PenLine from "@lucide/svelte/icons/pen-line";
  import Printer from "@lucide/svelte/icons/printer";
  import Signature from "@lucide/svelte/icons/signature";
  import { untrack } from "svelte";
  import { PASSAGES } from "../../core/report/wording.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import Note from "../controls/Note.svelte";
  import { dialogs } from "../shell/dialogs.svelte.ts";
  import Workspace from "../shell/Workspace.svelte";
  import type { Case } from "../state/case.svelte.ts";
  import { privacy, veilWithin } from "../state/privacy.svelte.ts";
  import { loadPdfReader } from "./pages.ts";
  import PassageEditor from "./PassageEditor.svelte";
  import Preview from "./Preview.svelte";
  import { onScreen, Reporting } from "./reporting.svelte.ts";
  import SignDialog from "./SignDialog.svelte";
  import Standing from "./Standing.svelte";
  import Versions from "./Versions.svelte";

  let { shown }: { shown: Case } = $props();

  const reporting = new Reporting(untrack(() => shown));
  const { view } = $derived(reporting);
  const disabled = $derived(!view || reporting.isBusy);
  const isSaving = $derived(shown.saver.state === "saving");
  let showsWholePage = $state(false);

  void loadPdfReader();

  $effect(() => {
    onScreen.reporting = reporting;
    return () => (onScreen.reporting = undefined);
  });

  // The PDF follows each save, each choice of a version, and the settings.
  $effect(() => {
    void [shown.saver.state, reporting.version, privacy.isHiding, dialogs.shown];
    if (!isSaving) untrack(() => reporting.refresh());
  });
</script>

<div class="step">
  <Workspace>
    {#snippet toolbar()}
      <div class="choices" role="group" aria-label="Zoom">
        <button aria-pressed={!showsWholePage} onclick={() => (showsWholePage = false)}>Page width</button>
        <button aria-pressed={showsWholePage} onclick={() => (showsWholePage = true)}>Whole page</button>
      </div>
      {#if !reporting.isCurrent && !reporting.problem}
        <span class="row quiet small" role="status"><LoaderCircle size={13} class="spin" /> Updating</span>
      {/if}
      <span class="grow"></span>
      <CommandButton command="copyReport" {disabled}><Copy size={14} /> Copy text</CommandButton>
      <CommandButton command="saveReport" {disabled}><FileDown size={14} /> Save PDF</CommandButton>
      <CommandButton command="exportResults" {disabled}>Export</CommandButton>
      <CommandButton command="printReport" {disabled}><Printer size={14} /> Print</CommandButton>
    {/snippet}

    <div class="desk">
      {#if view?.pdf && !reporting.problem}
        <Preview pdf={view.pdf} {showsWholePage} />
      {:else if reporting.problem}
        <div class="word stack" role="alert">
          <Note tone="error">{veilWithin(reporting.problem)}</Note>
          <div class="row">
            <button onclick={() => reporting.refresh()}>Try again</button>
            {#if reporting.version}
              <button onclick={() => (reporting.version = undefined)}>Back to the current report</button>
            {:else if shown.isSigned}
              <button onclick={() => reporting.amend()}>Start a new draft</button>
            {/if}
          </div>
        </div>
      {:else}
        <p class="word quiet">{view ? "Show identities to see an earlier version." : "Making the report…"}</p>
      {/if}
    </div>

    {#snippet panel()}
      <div class="passages">
        {#each PASSAGES as passage (passage)}<PassageEditor {reporting} {passage} />{/each}
        {#if view && view.signatures.length > 0}<Versions {reporting} {view} />{/if}
      </div>
    {/snippet}

    {#snippet foot()}
      {#if view}<Standing {view} />{/if}
      {#if shown.isSigned}
        <CommandButton command="amendReport" {disabled}><PenLine size={14} /> Amend</CommandButton>
      {:else}
        <CommandButton command="signReport" class="primary" disabled={disabled || view?.signed !== undefined}>
          <Signature size={15} /> Sign…
        </CommandButton>
      {/if}
    {/snippet}
  </Workspace>
</div>

{#if reporting.isAskingToSign && view}<SignDialog {reporting} {view} />{/if}

<style>
  .step {
    --panel-width: clamp(360px, 30vw, 560px);
    display: contents;
  }
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--ground);
  }
  .word {
    place-self: center;
    align-items: center;
    max-width: 460px;
  }
  .passages {
    display: flex;
    flex-direction: column;
    min-height: 100%;
  }
</style>
