<script lang="ts">
  import CheckIcon from "@lucide/svelte/icons/check";
  import Play from "@lucide/svelte/icons/play";
  import { EDITS_ARE_KEPT } from "../cases/wording.ts";
  import Note from "../controls/Note.svelte";
  import { costOfMissing } from "../open/role-choice.ts";
  import { app } from "../state/app.svelte.ts";
  import type { Check } from "./check.svelte.ts";

  let { check }: { check: Check } = $props();

  const { alignment, outcome } = $derived(check.case.run);
  const hasNoResult = $derived(outcome !== undefined && outcome.status !== "done");

  function accept(): void {
    check.case.accept();
    app.step = "read";
  }
</script>

{#if check.amendments.dropped.length > 0}<Note tone="warning">{costOfMissing(check.keptRoles)}</Note>{/if}
{#if check.isAmended && check.case.isEdited}<Note tone="info">{EDITS_ARE_KEPT}</Note>{/if}
{#if check.isAmended || hasNoResult}
  <div class="row">
    {#if check.isAmended}
      <button onclick={() => check.discard()}>Discard changes</button>
    {:else if app.input}
      <button onclick={() => (app.step = "open")}>Change series</button>
    {/if}
    <button class="primary grow" onclick={() => app.runAgain(check.amendedRequest)}>
      <Play size={14} /> Run again
    </button>
  </div>
{:else}
  <button class="primary" disabled={!alignment || alignment.findings.some(({ stops }) => stops)} onclick={accept}>
    <CheckIcon size={16} /> Accept and read
  </button>
{/if}

<style>
  button {
    height: 34px;
  }
</style>
