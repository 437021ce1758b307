<script lang="ts">
  import CalendarPlus from "@lucide/svelte/icons/calendar-plus";
  import type { Plan } from "../../core/follow-up/follow-up.ts";
  import type { FollowUpSummary } from "../../core/follow-up/summary.ts";
  import { layOutTrend, type TrendRegion } from "../../core/follow-up/trend.ts";
  import { LABEL } from "../../core/labels.ts";
  import { display } from "../state/display.svelte.ts";
  import { capitalised } from "../text.ts";
  import type { Following } from "./following.svelte.ts";
  import Treatments from "./Treatments.svelte";

  let { following, plan, summary }: { following: Following; plan: Plan; summary: FollowUpSummary } = $props();

  const MARGIN = { left: 44, right: 22, top: 18, bottom: 24 };
  const LABELS: Record<TrendRegion, number> = { whole: LABEL.oedema, core: LABEL.necrosis, enhancing: LABEL.enhancing };

  let outerWidth = $state(0);
  let outerHeight = $state(0);
  let isEditing = $state(false);
  const width = $derived(Math.max(0, outerWidth - MARGIN.left - MARGIN.right));
  const height = $derived(Math.max(0, outerHeight - MARGIN.top - MARGIN.bottom));
  const trend = $derived(layOutTrend(summary, { width, height, dateWidth: 84 }));
  const colourOf = (region: TrendRegion): string | undefined => display.palette.labels.get(LABELS[region]);
</script>

<section aria-label="Trend">
  <header class="row small">
    <h2>Volume, <span>mL</span></h2>
    {#each trend.lines as { region } (region)}
      <span class="quiet"><i style:background={colourOf(region)}></i>{capitalised(region)}</span>
    {/each}
    <span class="grow"></span>
    <button class="compact" onclick={() => (isEditing = true)}><CalendarPlus size={13} />Treatment…</button>
  </header>
  <div bind:clientWidth={outerWidth} bind:clientHeight={outerHeight}>
    <svg role="img" aria-label="Volumes over time">
      <g transform="translate({MARGIN.left} {MARGIN.top})">
        {#each trend.radiotherapies as { x, width: days }, n (n)}
          <rect {x} width={Math.max(2, days)} {height} />
          <text x={x + days / 2} y="-5" data-testid="radiotherapy">RT</text>
        {/each}
        {#each trend.levels as { y, text } (text)}
          <line x2={width} y1={y} y2={y} />
          <text class="level" x="-7" y={y + 4}>{text}</text>
        {/each}
        {#each trend.surgeries as { x }, n (n)}
          <line class="surgery" x1={x} x2={x} y2={height} />
          <text {x} y="-5">Surgery</text>
        {/each}
        {#each trend.studies as { x, date, hasRoom } (date)}
          <line class={{ shown: date === following.prior?.date }} x1={x} x2={x} y2={height + 4} />
          {#if hasRoom}<text {x} y={height + 17}>{following.sayDate(date)}</text>{/if}
        {/each}
        {#each trend.lines as { region, dots } (region)}
          <g color={colourOf(region)}>
            <polyline points={dots.map(({ x, y }) => `${x},${y}`).join(" ")} />
            {#each dots as { x, y, isReviewed }, n (n)}<circle class={{ isReviewed }} cx={x} cy={y} r="3" />{/each}
          </g>
        {/each}
      </g>
    </svg>
  </div>
</section>

{#if isEditing}<Treatments {following} {plan} onclose={() => (isEditing = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-left: 1px solid var(--line);
  }
  header {
    gap: 12px;
    padding: 7px 10px 0 14px;
    white-space: nowrap;
  }
  h2 span {
    text-transform: none;
  }
  i {
    display: inline-block;
    width: 10px;
    height: 2px;
    margin: 0 5px 3px 0;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  text {
    fill: var(--quiet);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
  }
  .level {
    text-anchor: end;
  }
  line {
    stroke: var(--line);
  }
  .shown {
    stroke: #4cc2ff88;
  }
  .surgery {
    stroke: var(--quiet);
    stroke-dasharray: 3 3;
  }
  rect {
    fill: #97a3b326;
  }
  polyline,
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  circle {
    fill: var(--panel);
  }
  .isReviewed {
    fill: currentColor;
  }
</style>
