<script lang="ts">
  import { untrack } from "svelte";
  import type { PatientPoint } from "../../core/geometry/affine.ts";
  import type { ReportView } from "../../core/ipc/report-requests.ts";
  import { MAX_SIGNER_LENGTH } from "../../core/report/signature.ts";
  import { PASSAGE_TITLES } from "../../core/report/wording.ts";
  import Question from "../cases/Question.svelte";
  import Note from "../controls/Note.svelte";
  import { app } from "../state/app.svelte.ts";
  import { privacy } from "../state/privacy.svelte.ts";
  import { counted, dotted, listed, patientDetails, patientTitle, studyDetails } from "../text.ts";
  import type { Reporting } from "./reporting.svelte.ts";

  let { reporting, view }: { reporting: Reporting; view: ReportView } = $props();

  const { study } = $derived(reporting.shown.subject);
  const stale = $derived(reporting.stale.map((passage) => PASSAGE_TITLES[passage].toLowerCase()));
  let signer = $state(untrack(() => (privacy.isHiding ? "" : view.reader)));
  const isBarred = $derived(stale.length > 0 || privacy.isHiding);
  const maySign = $derived(signer.trim() !== "" && !isBarred && reporting.isCurrent && !reporting.isBusy);

  /** Unreviewed lesions are passed only by the button that says so. */
  function signOnEnter({ key, isComposing }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing && maySign && view.unreviewed.length === 0) void reporting.sign(signer);
  }

  function review(centre: PatientPoint): void {
    reporting.shown.navigation.jumpTo(centre);
    app.step = "read";
  }
</script>

<Question title="Sign the report" decline="Cancel" onclose={() => (reporting.isAskingToSign = false)}>
  <div>
    <h3><bdi>{patientTitle(study)}</bdi></h3>
    <p class="quiet small">{dotted(patientDetails(study), studyDetails(study))}</p>
  </div>
  {#if view.unreviewed.length > 0}
    <Note tone="warning">
      {counted(view.unreviewed.length, "lesion has", "lesions have")} not been reviewed. The signed report will say so.
    </Note>
    <ul aria-label="Unreviewed lesions">
      {#each view.unreviewed as { name, details, centre } (name)}
        <li>
          {name}<span class="quiet grow clipped">{details}</span>
          <button class="compact" onclick={() => review(centre)}>Review</button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if stale.length > 0}
    <Note tone="error">The measurements have changed since you wrote the {listed(stale)}. Check the text first.</Note>
  {/if}
  {#if privacy.isHiding}<Note tone="error">Show identities first, so that you see what you sign.</Note>{/if}
  <label class="stack">
    Your name
    <!-- svelte-ignore a11y_autofocus -->
    <input
      type="text"
      dir="auto"
      maxlength={MAX_SIGNER_LENGTH}
      disabled={isBarred}
      autofocus
      bind:value={signer}
      onkeydown={signOnEnter}
    />
  </label>
  <p class="quiet small">
    Version {(view.signatures.at(-1)?.version ?? 0) + 1} is kept with the case for good. A later change starts a new draft.
  </p>
  {#snippet action()}
    <button class="primary" disabled={!maySign} onclick={() => reporting.sign(signer)}>
      {view.unreviewed.length > 0 ? "Sign anyway" : "Sign"}
    </button>
  {/snippet}
</Question>

<style>
  ul {
    max-height: 180px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 6px 5px 10px;
    white-space: nowrap;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  label {
    gap: 4px;
  }
</style>
