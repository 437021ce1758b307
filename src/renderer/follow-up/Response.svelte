<script lang="ts">
  import { assess } from "../../core/follow-up/assess.ts";
  import { BEFORE_SURGERY } from "../../core/follow-up/cautions.ts";
  import { CLINICAL_NAMES, STEROID_NAMES } from "../../core/follow-up/clinical.ts";
  import type { Comparison } from "../../core/follow-up/compare.ts";
  import { CATEGORIES, CATEGORY_NAMES, type Category } from "../../core/follow-up/rano.ts";
  import type { FollowUpSummary } from "../../core/follow-up/summary.ts";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import Choice from "./Choice.svelte";
  import type { Following } from "./following.svelte.ts";

  let { following, comparison, summary }: { following: Following; comparison: Comparison; summary: FollowUpSummary } =
    $props();

  const { own, isRegistering } = $derived(following);
  const { response, lacks } = $derived(summary);
  const assessment = $derived(isRegistering ? undefined : assess(comparison));
  const cautions = $derived(isRegistering ? [] : summary.cautions.filter((caution) => caution !== BEFORE_SURGERY));

  const choose = (category: Category | undefined): void =>
    following.change({ response: category && assessment && { category, basis: assessment.basis } });

  function change({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    choose(CATEGORIES.find((category) => category === select.value));
    select.value = "";
  }
</script>

<Section title="Response">
  {#if response && assessment}
    <div>
      <h3 data-testid="category">{response.category}</h3>
      <p class={["small", response.isConfirmed ? "confirmed" : "quiet"]}>{response.standing}</p>
    </div>
    {#if response.needsConfirmation}<Note tone="warning">{response.needsConfirmation}</Note>{/if}
    <ul class="small">
      {#each response.reasons as reason, n (n)}<li>{reason}</li>{/each}
    </ul>
  {:else if isRegistering}
    <h3 class="quiet">Matching the lesions…</h3>
  {:else}
    <h3 class="quiet">No suggestion</h3>
    {#each lacks as lack (lack)}<Note tone="info">{lack}</Note>{/each}
  {/if}
  {#each cautions as caution (caution)}<Note tone="warning">{caution}</Note>{/each}
  <Choice
    label="Steroids"
    names={STEROID_NAMES}
    value={own.steroids}
    none="Not entered"
    onchange={(steroids) => following.change({ steroids })}
  />
  <Choice
    label="Clinical state"
    names={CLINICAL_NAMES}
    value={own.clinicalState}
    none="Not entered"
    onchange={(clinicalState) => following.change({ clinicalState })}
  />
  {#if response && assessment}
    <div class="row">
      {#if response.isConfirmed}
        <button class="grow" onclick={() => choose(undefined)}>Withdraw</button>
      {:else}
        <button class="grow confirm" onclick={() => choose(assessment.category)}>Confirm</button>
      {/if}
      <select class="grow" aria-label="Change the category" onchange={change}>
        <option value="" hidden>Change to…</option>
        {#each CATEGORIES as category (category)}<option value={category}>{CATEGORY_NAMES[category]}</option>{/each}
      </select>
    </div>
  {/if}
</Section>

<style>
  h3 {
    font-size: 17px;
  }
  .confirmed,
  .confirm {
    color: var(--accent);
  }
  li {
    margin-left: 14px;
    list-style: disc;
    user-select: text;
  }
</style>
