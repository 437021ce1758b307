<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import { replan } from "../../core/follow-up/decide.ts";
  import type { FollowUpSummary } from "../../core/follow-up/summary.ts";
  import type { Timeline } from "../../core/follow-up/timeline.ts";
  import Dialog from "../controls/Dialog.svelte";
  import Note from "../controls/Note.svelte";
  import { counted } from "../text.ts";
  import DateField from "./DateField.svelte";
  import type { Following } from "./following.svelte.ts";
  import JoinDialog from "./JoinDialog.svelte";
  import VisitRow from "./VisitRow.svelte";

  let { following, timeline, summary }: { following: Following; timeline: Timeline; summary?: FollowUpSummary } =
    $props();

  const unreadable = $derived(following.loader.library?.unreadable);
  let isJoining = $state(false);
  let dating = $state<{ id: string; date: string }>();

  function giveDate(event: SubmitEvent): void {
    event.preventDefault();
    if (!dating?.date) return;
    const dates = { ...timeline.plan.dates, [dating.id]: dating.date };
    following.decide((occasion) => replan(occasion, { dates }));
    dating = undefined;
  }
</script>

<section aria-label="Timeline">
  <header class="row">
    <h2 class="grow">Timeline</h2>
    <button class="compact" onclick={() => (isJoining = true)}><Link size={13} />Join a case…</button>
  </header>
  <div>
    <table>
      <tbody>
        {#each timeline.visits.toReversed() as visit (visit.filed.id)}
          {const point = $derived(visit.absence ? undefined : summary?.points.find(({ date }) => date === visit.date))}
          <VisitRow
            {following}
            {timeline}
            {visit}
            {point}
            ondate={() => (dating = { id: visit.filed.id, date: visit.date })}
          />
        {/each}
      </tbody>
    </table>
    {#if unreadable}
      <Note tone="warning">
        {counted(unreadable, "case")} in the worklist cannot be read, and may be this patient's.
      </Note>
    {/if}
  </div>
</section>

{#if isJoining}<JoinDialog {following} {timeline} onclose={() => (isJoining = false)} />{/if}
{#if dating}
  <Dialog title="Date of the study" onclose={() => (dating = undefined)}>
    <form class="row" onsubmit={giveDate}>
      <DateField label="Date of the study" bind:value={dating.date} />
      <button disabled={!dating.date}>Set the date</button>
    </form>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  header {
    padding: 7px 10px 5px 14px;
  }
  div {
    padding: 0 6px 6px;
    overflow-y: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
</style>
