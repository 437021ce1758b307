<script lang="ts">
  import Calendar from "@lucide/svelte/icons/calendar";
  import Eye from "@lucide/svelte/icons/eye";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { replan } from "../../core/follow-up/decide.ts";
  import { isAnonymous } from "../../core/follow-up/patient.ts";
  import type { TrendPoint } from "../../core/follow-up/summary.ts";
  import { isReviewed, type Absence, type Timeline, type Visit } from "../../core/follow-up/timeline.ts";
  import { toggled } from "../../core/lists.ts";
  import { formatVolume, lesionVolumeMl } from "../../core/volumes.ts";
  import { app } from "../state/app.svelte.ts";
  import { veil } from "../state/privacy.svelte.ts";
  import { capitalised, dotted } from "../text.ts";
  import type { Following } from "./following.svelte.ts";
  import Tag from "./Tag.svelte";

  interface Props {
    following: Following;
    timeline: Timeline;
    visit: Visit;
    point?: TrendPoint;
    ondate: () => void;
  }
  let { following, timeline, visit, point, ondate }: Props = $props();

  const ABSENCES: Record<Absence, string> = {
    undated: "Needs a date",
    leftOut: "Left out",
    sameStudy: "Another case of this study counts",
    sameDay: "Another study of this day counts",
    later: "Later",
  };

  const { filed, date, absence } = $derived(visit);
  const { volumesMl } = $derived(filed.summary);
  const volumeMl = $derived(lesionVolumeMl(volumesMl));
  const isOpen = $derived(visit === timeline.open);
  const isShown = $derived(following.prior?.filed.id === filed.id);
  const isLeftOut = $derived(timeline.plan.leftOut.includes(filed.id));
  // An anonymiser may give all of a patient's studies one date.
  const canBeDated = $derived(!date || absence === "sameDay" || isAnonymous(filed) || filed.id in timeline.plan.dates);

  const toggle = (): void =>
    following.decide((occasion) => replan(occasion, { leftOut: toggled(timeline.plan.leftOut, filed.id) }));
</script>

<tr class={["small", { quiet: absence, isShown }]}>
  <th scope="row" class="figure">
    <button aria-pressed={isShown} disabled={!point || isOpen} onclick={() => (following.wantedId = filed.id)}>
      {date ? capitalised(following.sayDate(date)) : "No date"}
    </button>
  </th>
  <td class="about">
    <div class="row">
      {#if isOpen}<Tag>Current</Tag>{/if}
      {#if point?.isBaseline}<Tag tone="accent">Baseline</Tag>{/if}
      {#if point?.isNadir}<Tag tone="accent">Nadir</Tag>{/if}
      {#if point && !isReviewed(filed)}<Tag tone="warning">Not reviewed</Tag>{/if}
      {#if following.loader.unregistered[filed.id]}<Tag tone="warning">Not registered</Tag>{/if}
      <span class="quiet clipped">{dotted(absence && ABSENCES[absence], veil(filed.study.description, ""))}</span>
    </div>
  </td>
  <td class="figure">
    <span class="quiet">{volumeMl === volumesMl.whole ? "whole" : "core"}</span>
    {formatVolume(volumeMl)}
  </td>
  <td class="figure actions">
    {#if canBeDated}<button title="Set its date" onclick={ondate}><Calendar size={14} /></button>{/if}
    {#if !isOpen || isLeftOut}
      <button title={isLeftOut ? "Count it again" : "Leave it out"} onclick={toggle}>
        {#if isLeftOut}<Eye size={14} />{:else}<EyeOff size={14} />{/if}
      </button>
    {/if}
    {#if !isOpen}<button title="Open this case" onclick={() => app.openCase(filed.id)}>
        <FolderOpen size={14} />
      </button>{/if}
  </td>
</tr>

<style>
  .isShown {
    background: var(--accent-wash);
  }
  th,
  td {
    padding: 1px 4px;
    text-align: right;
  }
  th {
    padding-left: 0;
    text-align: left;
  }
  .about {
    width: 100%;
    max-width: 0;
  }
  .row {
    gap: 5px;
  }
  tr button {
    height: 24px;
    padding: 0 8px;
    border-color: transparent;
    opacity: 1;
    vertical-align: middle;
  }
  tr button:not(:enabled:hover) {
    background: none;
  }
  .actions button {
    padding: 0 4px;
    color: var(--quiet);
  }
</style>
