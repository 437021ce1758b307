<script lang="ts">
  import Note from "../controls/Note.svelte";
  import { veilWithin } from "../state/privacy.svelte.ts";

  let { problem, onretry }: { problem: string; onretry: () => void } = $props();
</script>

<div class="row" role="alert">
  <Note tone="error">The prior could not be registered, so these slices do not correspond. {veilWithin(problem)}</Note>
  <button class="compact" onclick={onretry}>Try again</button>
</div>

<style>
  div {
    position: absolute;
    inset: 42px 8px auto;
    padding: 8px;
    border: 1px solid var(--error);
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
