<script lang="ts">
  import { ROLE_NAMES, ROLES, type ByRole } from "../../core/roles.ts";
  import type { Series } from "../../core/study.ts";
  import Note from "../controls/Note.svelte";
  import type { Input } from "../state/input.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import { capitalised, seriesShape, seriesTitle } from "../text.ts";
  import type { Assign, Candidate } from "./role-choice.ts";
  import Thumbnail from "./Thumbnail.svelte";

  let { input, series, chosen, assign }: { input: Input; series: Series; chosen: ByRole<Candidate>; assign: Assign } =
    $props();
</script>

<li aria-label={seriesTitle(series)}>
  <Thumbnail {input} {series} />
  <div class="stack">
    <h3 class={["clipped", { quiet: series.unusable }]} title={seriesTitle(series)}>{seriesTitle(series)}</h3>
    <p class="quiet small">{seriesShape(series)}</p>
    {#if series.unusable}
      <Note tone="info">{veilWithin(series.unusable)}</Note>
    {:else}
      <div class="row">
        {#each ROLES as role (role)}
          {const plays = $derived(chosen[role]?.series.id === series.id)}
          <button class="compact" aria-pressed={plays} onclick={() => assign(role, plays ? null : series.id)}>
            {capitalised(ROLE_NAMES[role])}
          </button>
        {/each}
      </div>
    {/if}
    {#each input.isScanning ? [] : series.problems as problem, index (index)}
      {#if problem !== series.unusable}<Note tone="warning">{veilWithin(problem)}</Note>{/if}
    {/each}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 68px 1fr;
    align-items: start;
    gap: 10px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  .stack {
    gap: 2px;
  }
  .row {
    gap: 4px;
    margin: 4px 0 1px;
  }
</style>
