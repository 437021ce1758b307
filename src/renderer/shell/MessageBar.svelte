<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import Note from "../controls/Note.svelte";
  import { app } from "../state/app.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";
</script>

{#if app.message}
  <div class="row" role={app.message.tone === "error" ? "alert" : "status"}>
    <div class="grow"><Note tone={app.message.tone}>{veilWithin(app.message.text)}</Note></div>
    <button class="icon" title="Dismiss" onclick={() => (app.message = undefined)}><X size={15} /></button>
  </div>
{/if}

<style>
  .row {
    padding: 6px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
</style>
