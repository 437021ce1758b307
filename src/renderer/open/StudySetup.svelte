<script lang="ts">
  import { ROLES, type Role } from "../../core/roles.ts";
  import type { Study } from "../../core/study.ts";
  import ExistingCases from "../cases/ExistingCases.svelte";
  import type { Input } from "../state/input.svelte.ts";
  import { counted, dotted, patientDetails, patientTitle, studyDetails } from "../text.ts";
  import Doubt from "./Doubt.svelte";
  import { candidatesFor, chosenSeries, openDoubts, otherStudiesOfPatient, withRole } from "./role-choice.ts";
  import RoleCard from "./RoleCard.svelte";
  import SeriesTile from "./SeriesTile.svelte";
  import StartBar from "./StartBar.svelte";

  let { input, study }: { input: Input; study: Study } = $props();

  const { decisions } = $derived(input);
  const others = $derived(otherStudiesOfPatient(study, input.listing.studies));
  const candidates = $derived(candidatesFor(study, input.listing.studies, decisions));
  const chosen = $derived(chosenSeries(study, candidates, decisions));
  const doubts = $derived(input.isScanning ? [] : openDoubts(study, decisions));

  const assign = (role: Role, seriesId: string | null): void =>
    input.decide(study, withRole(decisions, role, seriesId));
</script>

<div class="setup">
  <div class="stack sheet">
    <h1>
      <bdi>{patientTitle(study)}</bdi> <span class="quiet">{dotted(patientDetails(study), studyDetails(study))}</span>
    </h1>
    <ExistingCases {study} />
    {#each doubts.slice(0, 1) as doubt (doubt.role)}<Doubt {input} {doubt} {candidates} {assign} />{/each}
    <h2>Sequences to segment</h2>
    <div class="roles">
      {#each ROLES as role (role)}
        {const isInDoubt = $derived(doubts.some((doubt) => doubt.role === role))}
        <RoleCard {input} {study} {role} {candidates} chosen={chosen[role]} {isInDoubt} {assign} />
      {/each}
    </div>
    {#each [study, ...(decisions.withOtherStudies ? others : [])] as from (from.id)}
      <h2>{from === study ? "Series in this study" : dotted("Another study", studyDetails(from))}</h2>
      <ul>
        {#each from.series as series (series.id)}<SeriesTile {input} {series} {chosen} {assign} />{/each}
      </ul>
    {/each}
    {#if others.length > 0}
      <label class="row">
        <input
          type="checkbox"
          checked={decisions.withOtherStudies}
          onchange={() => input.decide(study, { ...decisions, withOtherStudies: !decisions.withOtherStudies })}
        />
        Also offer the series of this patient's {counted(others.length, "other study", "other studies")}
      </label>
    {/if}
  </div>
  <StartBar subject={{ study, series: chosen }} {doubts} isScanning={input.isScanning} />
</div>

<style>
  .setup {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .sheet {
    padding: 14px 20px 20px;
    overflow-y: auto;
  }
  h1 {
    font-size: 17px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  h1 span {
    margin-left: 6px;
    font-size: 13px;
    font-weight: 400;
  }
  h2,
  label {
    margin-top: 8px;
  }
  .roles,
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 10px;
  }
  ul {
    grid-template-columns: repeat(auto-fill, minmax(330px, 1fr));
  }
</style>
