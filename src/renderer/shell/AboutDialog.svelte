<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import type { About } from "../../core/ipc/desktop-requests.ts";
  import { REGULATORY_NOTICE } from "../../core/notice.ts";
  import { bridge } from "../bridge/bridge.ts";
  import Dialog from "../controls/Dialog.svelte";
  import Note from "../controls/Note.svelte";
  import { closeDialog } from "./dialogs.svelte.ts";

  const LINES_AT_ONCE = 100;

  let { about }: { about: About } = $props();

  let licences = $state.raw<string[]>([]);

  /** In pieces, of which only those in view are laid out. */
  async function readLicences(): Promise<void> {
    const outcome = await bridge.request("licences", {});
    const text =
      outcome.status === "done" ? outcome.value : "The list of licences is missing. Install Gliometer again.";
    licences = text.match(new RegExp(`([^\n]*(\n|$)){1,${LINES_AT_ONCE}}`, "g")) ?? [];
  }
</script>

<Dialog title="About Gliometer" onclose={closeDialog}>
  <div class="stack about">
    <div class="row name">
      <Brain size={40} strokeWidth={1.4} color="var(--accent)" />
      <div>
        <h3>Gliometer {about.version}</h3>
        <p class="quiet">Segments and measures gliomas on brain MRI. Apache License 2.0.</p>
      </div>
    </div>
    <Note tone="warning">{REGULATORY_NOTICE}</Note>
    {#if about.isTestBuild}
      <Note tone="warning">Test build: it runs on a stand-in for the official Electron, and is not for release.</Note>
    {/if}
    {#if licences.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys must be able to scroll it) -->
      <section class="small quiet" aria-label="Third-party licences" tabindex="0">
        {#each licences as piece, index (index)}<pre>{piece}</pre>{/each}
      </section>
    {:else}
      <dl>
        {#each about.parts as [name, version] (name)}
          <dt class="quiet">{name}</dt>
          <dd class="figure clipped">{version}</dd>
        {/each}
      </dl>
      <div><button onclick={readLicences}>Third-party licences</button></div>
    {/if}
  </div>
</Dialog>

<style>
  .about {
    gap: 12px;
    width: 560px;
    user-select: text;
  }
  .name {
    gap: 14px;
  }
  h3 {
    font-size: 18px;
  }
  dl {
    display: grid;
    grid-template-columns: 170px 1fr;
    gap: 3px;
    padding: 12px 0;
    border-block: 1px solid var(--line);
  }
  section {
    height: 340px;
    padding: 10px 12px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--ground);
  }
  pre {
    margin: 0;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    content-visibility: auto;
    contain-intrinsic-height: auto 1700px;
  }
</style>
