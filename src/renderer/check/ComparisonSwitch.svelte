<script lang="ts">
  import { ROLE_NAMES } from "../../core/roles.ts";
  import { capitalised } from "../text.ts";
  import type { Check, Comparison } from "./check.svelte.ts";

  const COMPARISONS: readonly Comparison[] = ["checkerboard", "flicker", "alone"];

  let { check }: { check: Check } = $props();
</script>

<div class="choices" role="group" aria-label="Sequence">
  {#if check.movingRoles.length > 1}
    <button aria-pressed={!check.focus} onclick={() => check.lookAt(undefined)}>All</button>
  {/if}
  {#each check.case.roles as role (role)}
    <button aria-pressed={check.focus === role} onclick={() => check.lookAt(role)}>
      {capitalised(ROLE_NAMES[role])}
    </button>
  {/each}
</div>
<div class="choices" role="group" aria-label="Comparison">
  {#each COMPARISONS as comparison (comparison)}
    <button
      aria-pressed={check.comparison === comparison}
      disabled={check.focus === check.case.reference}
      onclick={() => (check.comparison = comparison)}
    >
      {capitalised(comparison)}
    </button>
  {/each}
</div>
