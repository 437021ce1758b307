<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { replan } from "../../core/follow-up/decide.ts";
  import type { Plan } from "../../core/follow-up/follow-up.ts";
  import Dialog from "../controls/Dialog.svelte";
  import Note from "../controls/Note.svelte";
  import DateField from "./DateField.svelte";
  import type { Following } from "./following.svelte.ts";

  let { following, plan, onclose }: { following: Following; plan: Plan; onclose: () => void } = $props();

  let surgery = $state("");
  let start = $state("");
  let end = $state("");
  const { sayDate } = $derived(following);
  const isBackwards = $derived(start !== "" && end !== "" && end < start);
  const change = (changes: Partial<Plan>): void => following.decide((occasion) => replan(occasion, changes));

  function addSurgery(event: SubmitEvent): void {
    event.preventDefault();
    change({ surgeries: [...plan.surgeries.filter((date) => date !== surgery), surgery].sort() });
    surgery = "";
  }

  function addCourse(event: SubmitEvent): void {
    event.preventDefault();
    const courses = [...plan.radiotherapies.filter((course) => course.end !== end), { start: start || undefined, end }];
    change({ radiotherapies: courses.sort((a, b) => a.end.localeCompare(b.end)) });
    start = end = "";
  }
</script>

{#snippet entry(text: string, changes: Partial<Plan>)}
  <p class="row">
    <span class="grow">{text}</span>
    <button class="icon compact" title="Remove {text}" onclick={() => change(changes)}><X size={13} /></button>
  </p>
{/snippet}

<Dialog title="Treatment" {onclose}>
  <div class="stack">
    <h2>Surgery</h2>
    {#each plan.surgeries as date (date)}
      {@render entry(sayDate(date), { surgeries: plan.surgeries.filter((other) => other !== date) })}
    {/each}
    <form class="row" onsubmit={addSurgery}>
      <DateField label="Date of surgery" bind:value={surgery} />
      <span class="grow"></span>
      <button disabled={!surgery}>Add surgery</button>
    </form>
    <h2>Radiotherapy</h2>
    {#each plan.radiotherapies as course (course.end)}
      {const text = $derived(`${course.start ? `${sayDate(course.start)} to` : "Ended"} ${sayDate(course.end)}`)}
      {@render entry(text, { radiotherapies: plan.radiotherapies.filter((other) => other !== course) })}
    {/each}
    <form class="row" onsubmit={addCourse}>
      <DateField label="Start of radiotherapy" bind:value={start} /> to
      <DateField label="End of radiotherapy" bind:value={end} />
      <button disabled={!end || isBackwards}>Add radiotherapy</button>
    </form>
    <Note tone={isBackwards ? "error" : "info"}>
      {isBackwards ? "The end is before the start." : "The start may be left empty."}
    </Note>
  </div>
</Dialog>

<style>
  form + h2 {
    margin-top: 10px;
  }
</style>
