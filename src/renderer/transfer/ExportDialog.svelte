<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import { onDestroy } from "svelte";
  import type { Outcome } from "../../core/ipc/contract.ts";
  import { counted } from "../../core/text.ts";
  import { formatsFor, type Exported } from "../../core/transfer/formats.ts";
  import { bridge } from "../bridge/bridge.ts";
  import Question from "../cases/Question.svelte";
  import Note from "../controls/Note.svelte";
  import type { Editor } from "../editing/editor.svelte.ts";
  import { app } from "../state/app.svelte.ts";
  import { veil, veilWithin } from "../state/privacy.svelte.ts";
  import { NOT_SAVED } from "./actions.ts";
  import FormatChoice from "./FormatChoice.svelte";
  import { transfer } from "./transfer.svelte.ts";

  let { editor, whyNoDicom, onclose }: { editor: Editor; whyNoDicom?: string; onclose: () => void } = $props();

  let isBusy = $state(false);
  let outcome = $state.raw<Outcome<Exported | undefined>>();
  const exported = $derived(outcome?.status === "done" ? outcome.value : undefined);
  const unreviewed = $derived(editor.segmentation.lesions.filter(({ status }) => status === "unreviewed").length);
  const formats = $derived(formatsFor(!whyNoDicom).filter((format) => transfer.formats.includes(format)));

  let isClosed = false;
  onDestroy(() => (isClosed = true));

  async function run(): Promise<void> {
    const { saver } = editor.shown;
    const request = { caseJob: editor.shown.run.job.number, formats };
    [isBusy, outcome] = [true, undefined];
    const ended: Outcome<Exported | undefined> = (await saver.settle())
      ? await bridge.request("exportCase", request)
      : { status: "failed", message: NOT_SAVED };
    [isBusy, outcome] = [false, ended];
    // The export goes on without its dialog, and what came of it must still be told.
    const unseen = isClosed ? app.valueOrTell(ended) : undefined;
    if (unseen) app.tell("success", [...unseen.notes, `The results were exported to ${unseen.folder}`].join(" "));
  }
</script>

<Question title="Export" decline={exported || isBusy ? "Close" : "Cancel"} {onclose}>
  {#if exported}
    <div role="status">
      <Note tone="success">The results were exported to {veil(exported.folder, "the chosen folder")}</Note>
    </div>
    <ul class="small quiet" aria-label="Files">
      {#each exported.names as name (name)}<li>{name}</li>{/each}
    </ul>
    {#each exported.notes as note (note)}<Note tone="warning">{veilWithin(note)}</Note>{/each}
  {:else}
    <FormatChoice {whyNoDicom} isSigned={editor.shown.isSigned} />
    {#if unreviewed > 0}
      <Note tone="warning">{counted(unreviewed, "lesion has", "lesions have")} not been reviewed.</Note>
    {/if}
    {#if formats.some((format) => format !== "stl")}
      <Note tone="info">The report, CSV and DICOM files identify the patient.</Note>
    {/if}
    {#if outcome?.status === "failed"}<div role="alert">
        <Note tone="error">{veilWithin(outcome.message)}</Note>
      </div>{/if}
  {/if}
  {#snippet action()}
    {#if isBusy}
      <button disabled><LoaderCircle size={14} class="spin" /> Exporting…</button>
    {:else if !exported}
      <!-- svelte-ignore a11y_autofocus -->
      <button class="primary" autofocus onclick={run}><Download size={15} /> Choose a folder…</button>
    {/if}
  {/snippet}
</Question>

<style>
  ul {
    columns: 2;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--ground);
    line-height: 1.6;
  }
</style>
