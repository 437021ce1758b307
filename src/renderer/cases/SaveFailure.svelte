<script lang="ts">
  import Note from "../controls/Note.svelte";
  import { app } from "../state/app.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";

  const saver = $derived(app.case?.saver);
</script>

<!-- It floats, so that the images do not move under a stroke when it comes and goes. -->
{#if saver?.state === "failed"}
  <div class="row" role="alert">
    <Note tone="error">
      {veilWithin(saver.problem)} Your work is still here, and saving is tried again every few seconds.
    </Note>
    <button class="compact" onclick={() => saver.send()}>Try now</button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 5;
    bottom: 40px;
    left: 50%;
    gap: 14px;
    max-width: 600px;
    padding: 10px 12px;
    border: 1px solid var(--error);
    border-radius: 8px;
    background: var(--panel);
    translate: -50%;
  }
</style>
