<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import Note from "../controls/Note.svelte";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import { dotted } from "../text.ts";
  import type { Following } from "./following.svelte.ts";

  let { following }: { following: Following } = $props();

  const { loader } = $derived(following);
  const date = $derived(following.timeline?.visits.find(({ filed }) => filed.id === loader.task?.caseId)?.date);
</script>

{#if loader.halt !== undefined}
  <div class="row" role="status">
    <div class="grow">
      <Note tone={loader.halt ? "error" : "warning"}>{veilWithin(loader.halt) || "The comparison was stopped."}</Note>
    </div>
    <button class="compact" onclick={() => loader.resume()}>{loader.halt ? "Try again" : "Continue"}</button>
  </div>
{:else if loader.task}
  <div class="row quiet small" role="status">
    <LoaderCircle size={14} class="spin" />
    <span class="grow clipped">{dotted(loader.task.title, date && following.sayDate(date))}…</span>
    <button class="compact" onclick={() => loader.cancel()}>Cancel</button>
  </div>
{/if}
