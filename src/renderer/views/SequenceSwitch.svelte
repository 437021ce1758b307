<script lang="ts">
  import { ROLE_NAMES, ROLES } from "../../core/roles.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { capitalised, seriesTitle } from "../text.ts";

  let { shown }: { shown: Case } = $props();
</script>

<div class="choices" role="group" aria-label="Sequence">
  {#each ROLES as role, index (role)}
    {const series = $derived(shown.roles.includes(role) ? shown.subject.series[role]?.series : undefined)}
    <button
      aria-pressed={shown.shownRole === role}
      disabled={!shown.run.sequences[role]}
      title={series ? `${seriesTitle(series)} (${index + 1})` : "Not in this run"}
      onclick={() => shown.show(role)}
    >
      {capitalised(ROLE_NAMES[role])}
    </button>
  {/each}
</div>
