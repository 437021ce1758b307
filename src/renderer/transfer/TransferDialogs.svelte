<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import Dialog from "../controls/Dialog.svelte";
  import { workbenchOf } from "../editing/workbench.ts";
  import { app } from "../state/app.svelte.ts";
  import ExportDialog from "./ExportDialog.svelte";
  import ImportDialog from "./ImportDialog.svelte";
  import { transfer } from "./transfer.svelte.ts";

  const { dialog } = $derived(transfer);
  const editor = $derived(dialog && dialog.shown === app.case && workbenchOf(dialog.shown)?.editor);
  const onclose = (): void => void (transfer.dialog = undefined);

  $effect(() => {
    if (dialog && !editor) onclose();
  });
</script>

{#if dialog && editor}
  {#if dialog.kind === "export"}
    <ExportDialog {editor} whyNoDicom={dialog.whyNoDicom} {onclose} />
  {:else if dialog.file}
    <ImportDialog {editor} file={dialog.file} {onclose} />
  {:else}
    <Dialog title="Import labels" {onclose}>
      <p class="row"><LoaderCircle size={14} class="spin" /> Reading a DICOM SEG, an RTSTRUCT or NIfTI labels…</p>
    </Dialog>
  {/if}
{/if}
