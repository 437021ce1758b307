<script lang="ts">
  import type { ListedCase } from "../../core/cases/summary.ts";
  import { join, separate } from "../../core/follow-up/decide.ts";
  import { identityOf, isAnonymous, joinedTo } from "../../core/follow-up/patient.ts";
  import type { Timeline } from "../../core/follow-up/timeline.ts";
  import { searchCases } from "../cases/search.ts";
  import { readableTime } from "../cases/wording.ts";
  import Dialog from "../controls/Dialog.svelte";
  import Note from "../controls/Note.svelte";
  import { privacy, veil } from "../state/privacy.svelte.ts";
  import { dotted, patientDetails, patientTitle, studyDetails } from "../text.ts";
  import type { Following } from "./following.svelte.ts";

  let { following, timeline, onclose }: { following: Following; timeline: Timeline; onclose: () => void } = $props();

  const MOST_ROWS = 50;

  let words = $state("");
  let chosen = $state.raw<ListedCase>();
  const { library } = $derived(following);
  const open = $derived(timeline.open.filed);
  const others = $derived(library.filter(({ id }) => !timeline.visits.some(({ filed }) => filed.id === id)));
  const found = $derived(searchCases(others, words).slice(0, MOST_ROWS));
  const joined = $derived(
    joinedTo(library, identityOf(open)).flatMap(
      (identity) => library.find((one) => identityOf(one) === identity) ?? [],
    ),
  );

  async function joinChosen(other: ListedCase): Promise<void> {
    chosen = undefined;
    if (await following.loader.readLibrary(other.id)) following.decide((occasion) => join(occasion, other));
    onclose();
  }
</script>

{#snippet about({ study, createdAt }: ListedCase)}
  <span class="clipped"><bdi>{patientTitle(study)}</bdi> <span class="quiet small">{patientDetails(study)}</span></span>
  <span class="quiet small clipped">
    {dotted(studyDetails(study), veil(`segmented ${readableTime(createdAt)}`, ""))}
  </span>
{/snippet}

<Dialog title="Join a case to this patient" {onclose}>
  <div class="stack body">
    <h2>This case</h2>
    <p class="stack case">{@render about(open)}</p>
    {#if joined.length > 0}<h2>Joined to it</h2>{/if}
    {#each joined as one (one.id)}
      <div class="row">
        <p class="stack case grow">{@render about(one)}</p>
        <button
          title="Not the same patient. The baseline and treatment dates that were set since are dropped."
          onclick={() => following.decide((occasion) => separate(occasion, identityOf(one)))}
        >
          Separate
        </button>
      </div>
    {/each}
    <h2>Other cases</h2>
    <input
      type={privacy.isHiding ? "password" : "search"}
      aria-label="Search the cases"
      placeholder="Search"
      bind:value={words}
    />
    <div class="stack list">
      {#each found as one (one.id)}
        <button class="card" aria-current={one.id === chosen?.id} onclick={() => (chosen = one)}>
          {@render about(one)}
        </button>
      {:else}
        <p class="quiet">There is no other case.</p>
      {/each}
    </div>
    {#if chosen && !isAnonymous(chosen) && !isAnonymous(open)}
      <Note tone="warning">
        These two cases name different patients. Join them only if you know them to be one person.
      </Note>
    {/if}
    <button class="primary" disabled={!chosen} onclick={() => chosen && joinChosen(chosen)}>
      They are the same patient
    </button>
  </div>
</Dialog>

<style>
  .body {
    width: 520px;
  }
  .case {
    gap: 2px;
  }
  .list {
    gap: 4px;
    max-height: 36vh;
    overflow-y: auto;
  }
</style>
