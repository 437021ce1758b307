<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import FileArchive from "@lucide/svelte/icons/file-archive";
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { REGULATORY_NOTICE } from "../../core/notice.ts";
  import { library } from "../cases/library.svelte.ts";
  import Worklist from "../cases/Worklist.svelte";
  import { app } from "../state/app.svelte.ts";

  const WAYS = [
    {
      kind: "folder",
      Icon: FolderOpen,
      title: "Open a folder",
      detail: "A PACS export, a CD, or a folder of NIfTI files",
    },
    { kind: "files", Icon: FileArchive, title: "Open files or a zip", detail: "DICOM or NIfTI, loose or zipped" },
    {
      kind: "demo",
      Icon: FlaskConical,
      title: "Try the demo study",
      detail: "A generated head with a tumour; not a patient",
    },
  ] as const;

  const { worklist } = $derived(library);
  const hasCases = $derived(worklist !== undefined && worklist.cases.length + worklist.unreadable.length > 0);

  library.follow();
</script>

{#if worklist}
  <div class={["welcome", { working: hasCases }]}>
    {#if !hasCases}
      <div class="title">
        <Brain size={52} strokeWidth={1.25} color="var(--accent)" />
        <h1>Gliometer</h1>
        <p class="quiet">Segments and measures gliomas on brain MRI. Nothing leaves this computer.</p>
      </div>
    {/if}
    <div class="ways">
      {#each WAYS as { kind, Icon, title, detail } (kind)}
        <button class="card" onclick={() => app.choose(kind)}>
          <Icon size={22} strokeWidth={1.6} color="var(--accent)" />
          <strong>{title}</strong>
          <span class="quiet">{detail}</span>
        </button>
      {/each}
    </div>
    <p class="quiet hint">Or drop a folder, files or a zip anywhere in this window.</p>
    {#if hasCases}<Worklist {worklist} />{/if}
    <p class="quiet small notice">{REGULATORY_NOTICE}</p>
  </div>
{/if}

<style>
  .welcome {
    position: relative;
    display: grid;
    grid-template-columns: 696px;
    gap: 20px;
    place-content: center;
    padding: 24px 24px 56px;
  }
  .working {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1200px);
    gap: 10px;
  }
  .title {
    margin-bottom: 16px;
    font-size: 15px;
  }
  h1 {
    font-size: 30px;
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  .title,
  .hint,
  .notice {
    text-align: center;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 12px;
  }
  .ways .card {
    justify-content: start;
    padding: 18px;
    border-radius: 10px;
  }
  strong {
    margin-top: 12px;
    font-size: 15px;
    font-weight: 600;
  }
  .working .ways .card {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 14px;
    align-items: center;
    padding: 12px 16px;
  }
  .working .card :global(svg) {
    grid-row: span 2;
  }
  .working strong {
    margin: 0;
    font-size: 14px;
  }
  .notice {
    position: absolute;
    inset: auto 0 20px;
  }
</style>
