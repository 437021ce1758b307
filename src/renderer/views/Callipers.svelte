<script lang="ts">
  import type { Calliper } from "./calliper.ts";
  import type { Frame } from "./view-tool.ts";

  let { frame, callipers }: { frame: Frame; callipers: readonly Calliper[] } = $props();

  const placed = $derived(callipers.map((one) => ({ ...one, ends: one.ends.map(frame.toCanvas) })));
</script>

<svg>
  {#each placed as { kind, ends: [[x1, y1], [x2, y2]] }, n (n)}
    <g class={kind} data-testid="{kind}-line">
      <line {x1} {y1} {x2} {y2} />
      {#if kind !== "midline-guide"}<circle cx={x1} cy={y1} r="2.5" /><circle cx={x2} cy={y2} r="2.5" />{/if}
    </g>
  {/each}
</svg>
{#each placed as { kind, ends, label }, n (n)}
  {#if label}
    {const [x, y] = $derived(ends.toSorted((a, b) => b[0] - a[0])[0])}
    <div style:--x="{x + 10}px" style:top="{y}px"><span class={["figure", kind]} data-testid={kind}>{label}</span></div>
  {/if}
{/each}

<style>
  svg,
  div {
    position: absolute;
    width: 100%;
  }
  svg {
    height: 100%;
  }
  line,
  circle {
    fill: #000a;
    stroke: currentColor;
    stroke-width: 1.25;
  }
  g:not(.midline-guide) {
    filter: drop-shadow(0 0 1px black) drop-shadow(0 0 1px black);
  }
  .diameter {
    color: white;
  }
  .ruler,
  .shift,
  .shift-guide {
    color: var(--accent);
  }
  .midline-guide {
    opacity: 0.45;
  }
  :is(.shift-guide, .midline-guide) line {
    stroke-dasharray: 5 4;
  }
  /* The space before a label shrinks where the label would leave the view. */
  div {
    display: flex;
    translate: 0 -50%;
  }
  div::before {
    flex: 0 1 var(--x);
    content: "";
  }
  span {
    flex: none;
    padding: 0 5px;
    border-radius: 4px;
    background: #000b;
    font-size: 12px;
  }
</style>
