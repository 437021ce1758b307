<script lang="ts">
  import { ROLE_NAMES, type Role } from "../../core/roles.ts";
  import type { Study } from "../../core/study.ts";
  import Note from "../controls/Note.svelte";
  import type { Input } from "../state/input.svelte.ts";
  import { capitalised, dotted, readableDate, seriesShape, seriesTitle } from "../text.ts";
  import type { Assign, Candidate } from "./role-choice.ts";
  import Thumbnail from "./Thumbnail.svelte";

  interface Props {
    input: Input;
    study: Study;
    role: Role;
    candidates: readonly Candidate[];
    chosen?: Candidate;
    isInDoubt: boolean;
    assign: Assign;
  }
  let { input, study, role, candidates, chosen, isInDoubt, assign }: Props = $props();

  const name = $derived(capitalised(ROLE_NAMES[role]));
</script>

<div class={["stack", { isInDoubt }]}>
  <h3 class="row">
    <span class="grow">{name}</span>
    {#if isInDoubt}<span class="small doubt">To be confirmed</span>{/if}
  </h3>
  <Thumbnail {input} series={chosen?.series} />
  <select
    aria-label={name}
    bind:value={() => chosen?.series.id ?? null, (seriesId: string | null) => assign(role, seriesId)}
  >
    <option value={null}>None</option>
    {#each candidates as { series, study: from } (series.id)}
      <option value={series.id}>{dotted(from !== study && readableDate(from.date), seriesTitle(series))}</option>
    {/each}
  </select>
  <p class="quiet small">{chosen ? seriesShape(chosen.series) : "Missing"}</p>
  {#if chosen && chosen.study !== study}
    <Note tone="warning">From another study. The tumour may have changed in between.</Note>
  {/if}
</div>

<style>
  div {
    --shape: 1.25;
    gap: 7px;
    padding: 9px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  .isInDoubt {
    border-color: var(--warning);
  }
  .doubt {
    color: var(--warning);
    font-weight: 400;
  }
  select {
    padding: 0 4px;
    text-overflow: ellipsis;
  }
</style>
