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
    justify-content: space-between;
    padding: 6px 10px;
    border-bottom: 1px solid var(--error);
    background: var(--panel);
  }
</style>
