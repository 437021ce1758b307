<script lang="ts">
  import { baselinesWith } from "../../core/follow-up/baselines.ts";
  import type { Comparison } from "../../core/follow-up/compare.ts";
  import { replan } from "../../core/follow-up/decide.ts";
  import type { FollowedLesion, TimePoint } from "../../core/follow-up/figures.ts";
  import type { Plan } from "../../core/follow-up/follow-up.ts";
  import { CRITERION_NAMES, RANO } from "../../core/follow-up/rano.ts";
  import { possibleTargets } from "../../core/follow-up/targets.ts";
  import { toggled } from "../../core/lists.ts";
  import { METHOD_NAMES, type Method } from "../../core/measure/index.ts";
  import Section from "../controls/Section.svelte";
  import Choice from "./Choice.svelte";
  import type { Following } from "./following.svelte.ts";
  import LesionButton from "./LesionButton.svelte";

  let { following, comparison }: { following: Following; comparison: Comparison } = $props();

  const { timeline, method, priors, current, baseline, targets } = $derived(comparison);
  const dates = $derived(
    Object.fromEntries([
      ...priors.map(({ filed, date }) => [filed.id, following.sayDate(date)]),
      [current.filed.id, "this study"],
    ]) as Record<string, string>,
  );
  /** The first choice settles the method too, so that a later study cannot bring its own. */
  const change = (changes: Partial<Plan>): void =>
    following.decide((occasion) => replan(occasion, { method, ...changes }));

  function chooseMethod(chosen: Method | undefined): void {
    change({ method: chosen });
    following.adoptMethod();
  }

  function chooseBaseline(caseId: string | undefined): void {
    const chosen = [...priors, current].find(({ filed }) => filed.id === caseId);
    if (chosen === current) following.change({ response: undefined });
    if (chosen) change({ baselines: baselinesWith(timeline, chosen) });
  }

  function toggleTarget({ filed, date }: TimePoint, lesion: FollowedLesion): void {
    const chosen = toggled(targets, lesion);
    const others = timeline.plan.baselines.filter(({ caseId }) => caseId !== filed.id);
    change({ baselines: [...others, { caseId: filed.id, date, targets: chosen.map(({ ref }) => ref) }] });
  }
</script>

<Section title="Baseline and method">
  <Choice
    label="Baseline"
    names={dates}
    value={baseline?.filed.id}
    none={baseline ? undefined : "Choose…"}
    onchange={chooseBaseline}
  />
  <Choice label="Measure" names={METHOD_NAMES} value={method} onchange={chooseMethod} />
  <Choice
    label="By"
    names={CRITERION_NAMES}
    value={timeline.plan.criterion}
    onchange={(criterion) => criterion && change({ criterion })}
  />
  {#if baseline}
    <div class="small">
      <p class="quiet">Up to {RANO.mostTargets} targets, as they were at baseline</p>
      <ul>
        {#each possibleTargets(baseline.figures) as lesion (lesion.id)}
          <li class="row">
            <input
              type="checkbox"
              aria-label="{lesion.name} is a target"
              checked={targets.includes(lesion)}
              disabled={!targets.includes(lesion) && targets.length >= RANO.mostTargets}
              onchange={() => toggleTarget(baseline, lesion)}
            />
            <LesionButton {following} point={baseline} {lesion} />
          </li>
        {:else}
          <li>Nothing is measurable at baseline.</li>
        {/each}
      </ul>
    </div>
  {/if}
</Section>

<style>
  li {
    gap: 4px;
  }
</style>
