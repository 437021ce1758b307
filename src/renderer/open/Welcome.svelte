<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import FileArchive from "@lucide/svelte/icons/file-archive";
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { REGULATORY_NOTICE } from "../../core/notice.ts";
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
</script>

<div class="welcome">
  <Brain size={52} strokeWidth={1.25} color="var(--accent)" />
  <h1>Gliometer</h1>
  <p class="quiet lead">Segments and measures gliomas on brain MRI. Nothing leaves this computer.</p>
  <div class="ways">
    {#each WAYS as { kind, Icon, title, detail } (kind)}
      <button class="card" onclick={() => app.choose(kind)}>
        <Icon size={22} strokeWidth={1.6} color="var(--accent)" />
        <strong>{title}</strong>
        <span class="quiet">{detail}</span>
      </button>
    {/each}
  </div>
  <p class="quiet">Or drop a folder, files or a zip anywhere in this window.</p>
  <p class="quiet small notice">{REGULATORY_NOTICE}</p>
</div>

<style>
  .welcome {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    padding-bottom: 50px;
  }
  h1 {
    margin-top: 8px;
    font-size: 30px;
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  .lead {
    font-size: 15px;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, 224px);
    gap: 12px;
    margin: 36px 0 20px;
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
  .notice {
    position: absolute;
    bottom: 20px;
  }
</style>
