<script lang="ts">
  import type { Alignment } from "../../core/alignment.ts";
  import { ROLE_NAMES } from "../../core/roles.ts";
  import Section from "../controls/Section.svelte";
  import { capitalised, seriesTitle } from "../text.ts";
  import type { Check } from "./check.svelte.ts";
  import Findings from "./Findings.svelte";
  import NudgeControls from "./NudgeControls.svelte";

  let { check, alignment }: { check: Check; alignment: Alignment } = $props();

  const findings = $derived(alignment.findings.filter((finding) => finding.check !== "brain"));
</script>

<Section title="Registration">
  <p class="quiet small">
    {#if alignment.asGiven}The sequences came aligned and without skull, and are used as they are.{/if}
    Ventricles and sulci should run on unbroken from square to square.
  </p>
  <Findings findings={findings.filter(({ role }) => !role)} />
  {#each [alignment.reference, ...check.movingRoles] as role (role)}
    {const isDropped = $derived(!check.keptRoles.includes(role))}
    {const isNudging = $derived(check.isNudging && check.focus === role)}
    {const series = $derived(check.case.subject.series[role]?.series)}
    <div class="stack sequence" role="group" aria-label={capitalised(ROLE_NAMES[role])}>
      <div class="row">
        <div class={["grow", { isDropped }]}>
          <h3>{capitalised(ROLE_NAMES[role])}</h3>
          <p class="quiet small clipped">{series && seriesTitle(series)}</p>
        </div>
        {#if role === alignment.reference}
          <span class="quiet small">Reference</span>
        {:else}
          <button
            class="compact"
            aria-pressed={isNudging}
            disabled={isDropped}
            onclick={() => check.lookAt(role, !isNudging)}
          >
            Nudge
          </button>
        {/if}
        <button
          class="compact"
          title={check.canToggleDropped(role) ? "Run without this sequence" : "A run needs two sequences"}
          aria-pressed={isDropped}
          disabled={!check.canToggleDropped(role)}
          onclick={() => check.toggleDropped(role)}
        >
          Drop
        </button>
      </div>
      <Findings findings={findings.filter((finding) => finding.role === role)} />
      {#if isNudging}<NudgeControls {check} {role} />{/if}
    </div>
  {/each}
</Section>

<style>
  .sequence {
    gap: 6px;
    padding: 6px 8px 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .row {
    gap: 6px;
  }
  .isDropped {
    opacity: 0.6;
    text-decoration: line-through;
  }
</style>
