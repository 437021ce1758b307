<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import { COMMANDS } from "../../core/commands.ts";
  import { forEachRun, type Difference } from "../../core/editing/difference.ts";
  import { voxelVolumeMl } from "../../core/geometry/grid.ts";
  import { formatVolume } from "../../core/volumes.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import LabelChoice from "./LabelChoice.svelte";
  import ToolOptions from "./ToolOptions.svelte";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import type { Workbench } from "./workbench.ts";

  let { workbench, proposed }: { workbench: Workbench; proposed?: Difference } = $props();

  const { editor, toolbox } = $derived(workbench);
  const { name, tool } = $derived(toolbox);
  const status = $derived(tool?.status?.());

  function describe(runs: Difference): string {
    const voxels = { adds: 0, erases: 0, relabels: 0 };
    forEachRun(runs, (start, end, before, after) => {
      voxels[before === 0 ? "adds" : after === 0 ? "erases" : "relabels"] += end - start;
    });
    const changes = Object.entries(voxels)
      .filter(([, count]) => count > 0)
      .map(([verb, count]) => `${verb} ${formatVolume(count * voxelVolumeMl(editor.labels.grid))}`);
    return `Preview: ${changes.join(", ") || "no change"}`;
  }
</script>

<Section title="Edit">
  <LabelChoice options={editor.options} />
  {#if name && tool}
    <p class="small quiet"><strong>{COMMANDS[name].title}.</strong> {tool.hint}</p>
    <ToolOptions {workbench} {tool} />
  {/if}
  {#if status?.isWaiting}
    <p class="row small"><LoaderCircle size={14} class="spin" />{status.text}</p>
  {:else if status}
    <Note tone="error">{veilWithin(status.text)}</Note>
  {/if}
  {#if proposed}
    <div class="row preview small">
      <span class="grow" role="status">{describe(proposed)}</span>
      <CommandButton command="cancelTool" class="compact">Discard</CommandButton>
      <CommandButton command="applyPreview" class="compact primary" disabled={proposed.length === 0}>
        Apply
      </CommandButton>
    </div>
  {:else}
    <div class="notice" role="status">
      {#if editor.notice}<Note tone={editor.notice.tone}>{editor.notice.text}</Note>
      {:else if !tool}<p class="small quiet">Choose a label, then a tool on the left.</p>{/if}
    </div>
  {/if}
</Section>

<style>
  strong {
    color: var(--text);
    font-weight: 600;
  }
  .preview {
    gap: 4px;
    padding: 5px 5px 5px 8px;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  .preview :global(button.primary) {
    height: 24px;
  }
  .notice {
    min-height: 17px;
    margin-bottom: -4px;
  }
</style>
